<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import type { ImportOrder } from '#shared/calls/collection.ts';
  import { call } from '../core/bridge.ts';
  import Button from '../ui/Button.svelte';

  interface Props {
    onchoose: (source: ImportOrder['source']) => void;
  }

  const { onchoose }: Props = $props();
  let text = $state('');

  async function chooseFile(): Promise<void> {
    const path = await call('collection:choose-file', {});
    if (path !== null) onchoose({ path });
  }

  /** Pasted cells go straight to the preview, since a text box would labour under a long table. */
  function onpaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (text.trim() || !pasted.trim()) return;
    event.preventDefault();
    onchoose({ text: pasted });
  }
</script>

<label>
  Copy the cells in your spreadsheet and paste them here, or type a card on each line. You will see how they
  were understood before anything changes.
  <!-- svelte-ignore a11y_autofocus (it is what the dialog was opened for) -->
  <textarea
    class="field"
    aria-label="Cells or lines to import"
    spellcheck="false"
    autofocus
    bind:value={text}
    {onpaste}></textarea>
</label>
<div>
  <Button icon={FileUp} onclick={chooseFile}>Choose a CSV file</Button>
  {#if text.trim()}<Button onclick={() => onchoose({ text })}>Preview</Button>{/if}
</div>

<style>
  label {
    display: grid;
    gap: var(--space-1);
  }
  textarea {
    height: 140px;
    padding: var(--space-1);
    resize: none;
  }
  div {
    display: flex;
    justify-content: space-between;
  }
</style>
