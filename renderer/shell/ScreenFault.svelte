<script lang="ts">
  import Bug from '@lucide/svelte/icons/bug';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';

  interface Props {
    failure: unknown;
    retry: () => void;
  }

  const { failure, retry }: Props = $props();
</script>

<div>
  <EmptyState
    icon={Bug}
    title="This screen could not be shown"
    text="Your work is saved. Sideboard ran into a fault of its own: {String(failure)}"
  >
    <Button kind="primary" onclick={retry}>Try again</Button>
  </EmptyState>
</div>

<style>
  div {
    display: flex;
    height: 100%;
  }
</style>
