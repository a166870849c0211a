<!-- A broken rule as a sentence, which leads to each card at fault. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { type Card, fullName } from '#shared/cards/card.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { isLotr } from '#shared/cards/lotr/game.ts';

  interface Props {
    game: CardGame;
    sentence: string;
    cardIds: readonly string[];
    onselect: (card: Card) => void;
    /** What mends it. */
    children: Snippet;
  }

  const MOST_LINKS = 12;

  const { game, sentence, cardIds, onselect, children }: Props = $props();
  const cards = $derived(cardIds.flatMap((id) => game.get(id) ?? []));
  /** Players of the Lord of the Rings TCG know its cards by their short ids, so those follow the sentence. */
  const named = $derived(isLotr(game) ? [] : cards.filter((card) => sentence.includes(fullName(card))));
  const others = $derived(
    isLotr(game) ? cards : cards.filter((card) => !named.includes(card)).slice(0, MOST_LINKS),
  );
  const parts = $derived.by(() => {
    const names = named
      .map((card) => fullName(card).replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'))
      .sort((a, b) => b.length - a.length);
    return names.length > 0 ? sentence.split(new RegExp(`(${names.join('|')})`)) : [sentence];
  });
</script>

{#each parts as part, index (index)}
  {const card = $derived(named.find((one) => fullName(one) === part))}
  {#if card}<button type="button" class="inline" onclick={() => onselect(card)}>
      {part}
    </button>{:else}{part}{/if}
{/each}
{@render children()}
{#each others as card (card.id)}
  <button type="button" class="figures" title={fullName(card)} onclick={() => onselect(card)}>
    {isLotr(game) ? card.id : card.title}
  </button>
{/each}
