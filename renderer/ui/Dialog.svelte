<!-- Open for as long as it is rendered. The browser traps the focus, and gives it back afterwards. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { holdNotices } from '../core/notices.svelte.ts';
  import Button from './Button.svelte';
  import NoticeStrip from './NoticeStrip.svelte';

  interface Props {
    title: string;
    closeLabel?: string;
    /** Done is the main button of a dialog without actions. */
    closeKind?: 'primary' | 'plain';
    onclose: () => void;
    actions?: Snippet;
    /** Controls that do not end the dialog, at the other end of its foot. */
    aside?: Snippet;
    children: Snippet;
  }

  const { title, closeLabel = 'Done', closeKind, onclose, actions, aside, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  holdNotices(id);
  $effect(() => dialog.showModal());
</script>

<dialog bind:this={dialog} aria-labelledby={id} {onclose}>
  <h2 {id}>{title}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="body" tabindex="0" role="group" aria-labelledby={id}>{@render children()}</div>
  <footer>
    {#if aside}<div class="aside">{@render aside()}</div>{/if}
    <Button
      autofocus
      kind={closeKind ?? (actions || closeLabel !== 'Done' ? 'plain' : 'primary')}
      onclick={() => dialog.close()}
    >
      {closeLabel}
    </Button>
    {@render actions?.()}
  </footer>
  <NoticeStrip dialog={id} />
</dialog>

<style>
  dialog {
    width: min(var(--dialog-width, 640px), 92vw);
    max-height: 86vh;
    margin: auto;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  h2 {
    padding: var(--space-3) var(--space-3) var(--space-1);
    font-size: 1.375rem;
  }
  .body {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3);
    overflow-y: auto;
    outline-offset: -2px;
  }
  footer {
    display: flex;
    justify-content: end;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3) var(--space-3);
  }
  .aside {
    margin-right: auto;
  }
</style>
