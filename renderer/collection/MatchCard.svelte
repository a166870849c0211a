<!-- Turns a card that was kept as typed into a card of the catalogue. -->
<script lang="ts">
  import { type CardWords, labelOf, setName } from '#shared/collection/card-words.ts';
  import { cardsCalled } from '#shared/collection/entry.ts';
  import type { CatalogueCard } from '#shared/core/catalogue.ts';
  import { call } from '../core/bridge.ts';
  import Button from '../ui/Button.svelte';
  import { Attempt } from '../core/attempt.svelte.ts';
  import Combobox from '../ui/Combobox.svelte';
  import Refusal from '../ui/Refusal.svelte';
  import type { GameCards } from './load-cards.ts';
  import { suggestCards } from './suggest-cards.ts';

  interface Props {
    collectionId: string;
    cardId: string;
    words: CardWords;
    cards: GameCards;
    ondone: () => void;
  }

  const MOST_CHOICES = 8;

  const { collectionId, cardId, words, cards, ondone }: Props = $props();
  const catalogue = $derived(cards.lookup.catalogue);
  const attempt = new Attempt();
  let text = $derived(labelOf(words));
  const named = $derived(cardsCalled(cards.lookup, text));
  const fitting = $derived([...new Set([...named, ...suggestCards(cards, text).slice(0, MOST_CHOICES)])]);

  function match({ id }: CatalogueCard): Promise<void> {
    return attempt.run(() => call('collection:match', { collectionId, cardId, matchId: id }).then(ondone));
  }

  function addToCatalogue(): Promise<void> {
    const card = { ...words, id: cardId, detail: '' };
    return attempt.run(() =>
      call('collection:put-own-card', { collectionId, catalogueId: catalogue.id, card }).then(ondone),
    );
  }
</script>

<div class="match">
  <p>The catalogue did not know this card for sure. If it is there, pick it, and the lots move to it.</p>
  <div class="row">
    <Combobox
      inline
      bind:value={text}
      label="Which card is it?"
      choices={fitting.slice(0, MOST_CHOICES).map((card) => ({
        code: card.code || card.number,
        label: card.name,
        aside: setName(catalogue, card.sets[0]),
        pick: () => match(card),
      }))}
      isSure={named.length === 1 || fitting.length === 1}
    />
    {#if catalogue.isOwn}<Button onclick={addToCatalogue}>Add to the catalogue</Button>{/if}
  </div>
  <Refusal {attempt} />
</div>

<style>
  .match {
    display: grid;
    gap: var(--space-1);
    padding: 12px;
    border-radius: var(--radius-l);
    background: var(--caution-wash);
  }
  .row {
    display: flex;
    align-items: start;
    gap: var(--space-1);
  }
</style>
