<!-- How the deck has done, from the log of plays. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { counted } from '#shared/core/words.ts';
  import { historyRoutes } from '#shared/library/routes.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import { navigate } from '../core/navigation.svelte.ts';
  import Button from '../ui/Button.svelte';

  interface Props {
    deckId: string;
  }

  const { deckId }: Props = $props();
  const live = new Live(['plays'], () => call('history:deck-record', { deckId }));
  const record = $derived(live.value);
</script>

{#if record && record.plays > 0}
  <Button
    kind="quiet"
    icon={Trophy}
    title="{counted(record.plays, 'play')}: {record.wins} won, {record.losses} lost"
    onclick={() => navigate(historyRoutes.playsOfDeck(deckId))}
  >
    Won {record.wins} of {record.plays}
  </Button>
{/if}
