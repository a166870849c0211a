<!-- Asks for what one action needs. A refusal is shown in the dialog, which then stays open. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Attempt } from '../core/attempt.svelte.ts';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import Refusal from './Refusal.svelte';

  interface Props {
    title: string;
    verb: string;
    isReady?: boolean;
    onsubmit: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }

  const { title, verb, isReady = true, onsubmit, onclose, children }: Props = $props();
  const form = $props.id();
  const attempt = new Attempt();

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isReady && !attempt.isRunning) await attempt.run(() => onsubmit().then(onclose));
  }
</script>

<div style:--dialog-width="480px" style:display="contents">
  <Dialog {title} closeLabel="Cancel" {onclose}>
    <form id={form} onsubmit={submit}>{@render children()}</form>
    <Refusal {attempt} />
    {#snippet actions()}
      <Button kind="primary" type="submit" {form} disabled={!isReady}>{verb}</Button>
    {/snippet}
  </Dialog>
</div>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
</style>
