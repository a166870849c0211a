<!-- A card that was looked up outside any deck of its game. -->
<script lang="ts">
  import { fullName } from '#shared/cards/card.ts';
  import CardView from '../cards/CardView.svelte';
  import { loadCardGame } from '../cards/games.ts';
  import { Live } from '../core/live.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import CardUses from './CardUses.svelte';

  interface Props {
    cardGameId: string;
    cardId: string;
    onclose: () => void;
  }

  const { cardGameId, cardId, onclose }: Props = $props();
  const live = new Live(['card-games'], () => loadCardGame(cardGameId));
  const game = $derived(live.value);
  const card = $derived(game?.get(cardId));
</script>

{#if game && card}
  <Dialog --dialog-width="600px" title={fullName(card)} {onclose}>
    <CardView isWide {game} {card}><CardUses {game} {card} /></CardView>
  </Dialog>
{/if}
