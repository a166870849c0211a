<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import { showView, type HistoryView } from './go.ts';

  interface Props {
    view: HistoryView;
  }

  const { view }: Props = $props();
</script>

<EmptyState
  icon={SearchX}
  title={view === 'plays' ? 'No play matches' : 'No counted play matches'}
  text="There are plays in the history, but none that these filters let through."
>
  <Button kind="primary" onclick={() => showView('plays')}>Show all plays</Button>
</EmptyState>
