<script lang="ts">
  import ChessKnight from '@lucide/svelte/icons/chess-knight';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Page from '../ui/Page.svelte';
  import { go } from './go.ts';

  interface Props {
    what: 'game' | 'match';
  }

  const { what }: Props = $props();
</script>

<Page title="Play">
  <EmptyState
    icon={ChessKnight}
    title="This {what} is gone"
    text="It was removed. Look for it in the Bin, under Files."
  >
    <Button kind="primary" onclick={() => go()}>All games</Button>
  </EmptyState>
</Page>
