<!-- A card that was looked up outside any deck. -->
<script lang="ts">
  import { type Card, fullName, isErrata } from '#shared/decks/card.ts';
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import { show } from '../core/navigation.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ShortList from '../ui/ShortList.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import CardView from '../cards/CardView.svelte';

  interface Props {
    card: Card;
    cards: CardIndex;
    onclose: () => void;
  }

  const { card, cards, onclose }: Props = $props();
  const owned = new Live(['collections'], () => call('collection:counts', {}));
  const decks = new Live(['decks'], () =>
    call('shelf:holding', { cardIds: cards.versionsOf(card).map(({ id }) => id) }),
  );

  function own(count: number): void {
    void owned.change(
      { ...owned.value, [card.id]: count },
      call('collection:set-count', { cardId: card.id, count }),
    );
  }
</script>

<Dialog --dialog-width="600px" title={fullName(card)} {onclose}>
  <CardView isWide game={cards} {card}>
    {#if !isErrata(card)}
      <h3 class="eyebrow">You own</h3>
      <Stepper label="You own" value={owned.value?.[card.id] ?? 0} onchange={own} />
    {/if}
    <h3 class="eyebrow">In your decks</h3>
    {#if decks.value?.length === 0}<p class="soft">None has it.</p>{/if}
    <ShortList items={decks.value ?? []}>
      {#snippet row({ id, name, copies })}
        <Button kind="quiet" onclick={() => show({ route: { tool: 'decks', path: [id] }, ownWindow: true })}>
          {name} ×{copies}
        </Button>
      {/snippet}
    </ShortList>
  </CardView>
</Dialog>

<style>
  h3 {
    margin-top: var(--space-1);
  }
</style>
