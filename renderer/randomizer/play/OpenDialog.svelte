<script lang="ts">
  import { call } from '../../core/bridge.ts';
  import { navigate } from '../../core/navigation.svelte.ts';
  import FormDialog from '../../ui/FormDialog.svelte';

  const { gameId, onclose }: { gameId: string; onclose: () => void } = $props();
  let code = $state('');

  async function open(): Promise<void> {
    navigate({ tool: 'randomizer', path: [await call('randomizer:open-code', { gameId, code })] });
  }
</script>

<FormDialog
  title="Paste a set-up"
  verb="Put on the table"
  isReady={code.trim() !== ''}
  onsubmit={open}
  {onclose}
>
  <p class="soft">
    A list of card names in any of the game’s languages, a Sideboard code, or a link to
    dominionrandomizer.com.
  </p>
  <!-- svelte-ignore a11y_autofocus (pasting here is all that the dialog is for) -->
  <textarea class="field" aria-label="Names, code or link" autofocus spellcheck="false" bind:value={code}
  ></textarea>
</FormDialog>

<style>
  textarea {
    height: 160px;
    padding: var(--space-1);
    resize: none;
  }
</style>
