<!-- Asks for what one action needs. A refusal is shown in the dialog, which then stays open. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Attempt } from '../../core/attempt.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import ProblemList from '../../ui/ProblemList.svelte';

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
  let isBusy = false;

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    await attempt.run(() => onsubmit().then(onclose)).finally(() => (isBusy = false));
  }
</script>

<div style:--dialog-width="480px" style:display="contents">
  <Dialog {title} closeLabel="Cancel" {onclose}>
    <form id={form} onsubmit={submit}>{@render children()}</form>
    {#if attempt.problems.length > 0}<ProblemList problems={attempt.problems} />{/if}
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
