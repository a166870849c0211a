<script lang="ts">
  import { sum } from '#shared/core/numbers.ts';
  import { compareText } from '#shared/core/words.ts';
  import type { Card } from '#shared/cards/card.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import type { Deck } from '#shared/decks/deck.ts';
  import { zoneOf } from '#shared/decks/layout.ts';
  import { diffDecks } from '#shared/decks/insight/diff.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import CardLine from '../../cards/CardLine.svelte';
  import DeckPicker from './DeckPicker.svelte';

  interface Props {
    deckId: string;
    game: CardGame;
    onselect: (card: Card) => void;
  }

  const { deckId, game, onselect }: Props = $props();
  const names = new Live(['decks'], () => call('deck-list:list', { cardGameId: game.id }));
  const decks = $derived.by(() => {
    const others = (names.value ?? []).filter(({ id }) => id !== deckId);
    const byName = Map.groupBy(others, ({ name }) => name);
    const options = others.map(({ id, name }) => ({
      value: id,
      label: byName.get(name)?.length === 1 ? name : `${name} (${id})`,
    }));
    return [{ value: deckId, label: 'This deck' }, ...options.sort((a, b) => compareText(a.label, b.label))];
  });

  let before = $state.raw<Deck>();
  let after = $state.raw<Deck>();
  const lines = $derived(before && after ? diffDecks(before, after, game) : []);
  const added = $derived(sum(lines.map((line) => Math.max(0, line.after - line.before))));
  const removed = $derived(sum(lines.map((line) => Math.max(0, line.before - line.after))));
</script>

<div class="heading">
  <h2>Compare</h2>
  <span class="soft figures" role="status">
    {lines.length > 0 ? `${added} in, ${removed} out` : 'The same cards'}
  </span>
</div>
<div class="pair">
  <DeckPicker label="From" looksBack {decks} ownId={deckId} onpick={(deck) => (before = deck)} />
  <DeckPicker label="To" {decks} ownId={deckId} onpick={(deck) => (after = deck)} />
</div>
{#each Map.groupBy(lines, ({ zone }) => zone) as [zone, inZone] (zone)}
  <div>
    <h3 class="eyebrow">{zoneOf(game, zone).label}</h3>
    <ul aria-label="Changes to {zoneOf(game, zone).label}">
      {#each inZone as line (line.id ?? line.name)}
        {const card = $derived(game.get(line.id ?? ''))}
        {const change = $derived(line.after - line.before)}
        <li>
          <button type="button" disabled={!card} onclick={() => card && onselect(card)}>
            <b class={['figures', { out: change < 0 }]}>{change > 0 ? '+' : '−'}{Math.abs(change)}</b>
            {#if card}<CardLine {game} {card} />{:else}<span class="name one-line">
                {line.name}
              </span>{/if}
            <span class="soft figures">
              {card ? game.label(card) : (line.id ?? '')} · {line.before} to {line.after}
            </span>
          </button>
        </li>
      {/each}
    </ul>
  </div>
{/each}
{#if before && after && before.notes !== after.notes}<p class="soft">The notes differ.</p>{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    width: 100%;
    height: 26px;
    padding: 0 var(--space-half);
    border-radius: var(--radius);
  }
  button:hover:enabled {
    background: var(--hover);
  }
  b {
    min-width: 24px;
    color: var(--gain);
  }
  .out {
    color: var(--danger);
  }
  .name {
    flex: 1;
  }
</style>
