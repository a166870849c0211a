<!-- How many of a card the user owns, and which decks have it. -->
<script lang="ts">
  import type { Card } from '#shared/cards/card.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { deckWindow } from '#shared/decks/routes.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import { show } from '../core/navigation.svelte.ts';
  import Button from '../ui/Button.svelte';
  import ShortList from '../ui/ShortList.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import { OwnedCards } from './owned-cards.svelte.ts';

  interface Props {
    game: CardGame;
    card: Card;
  }

  const { game, card }: Props = $props();
  const owned = new OwnedCards(() => game);
  const decks = new Live(['decks'], () =>
    call('deck-list:holding', { cardGameId: game.id, cardIds: game.versionsOf(card).map(({ id }) => id) }),
  );
</script>

{#if game.isPrinted(card) && owned.counts}
  <h3 class="eyebrow">You own</h3>
  <div>
    <Stepper
      label="You own"
      value={owned.counts[card.id] ?? 0}
      onchange={(count, run) => owned.set(card.id, count, run)}
    />
  </div>
{/if}
<h3 class="eyebrow">In your decks</h3>
{#if decks.value?.length === 0}<p class="soft">None has it.</p>{/if}
<div class="decks">
  <ShortList items={decks.value ?? []}>
    {#snippet row({ id, name, copies })}
      <Button kind="quiet" onclick={() => show(deckWindow(id))}>{name} ×{copies}</Button>
    {/snippet}
  </ShortList>
</div>

<style>
  div {
    width: fit-content;
  }
  .decks {
    margin-left: calc(-1 * var(--space-1));
  }
  h3 {
    margin-top: var(--space-1);
  }
</style>
