<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { type Card, fullName } from '#shared/cards/card.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { searchOf } from '#shared/cards/search/card-search.ts';
  import type { Deck, UnplacedEntry } from '#shared/decks/deck.ts';
  import { zoneForUnplaced } from '#shared/decks/edit.ts';
  import { CardNames } from '#shared/decks/files/card-names.ts';
  import { zoneOf } from '#shared/decks/layout.ts';
  import { previewOnHover } from '../cards/hover-preview.ts';
  import Combobox from '../ui/Combobox.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import type { OnEdit } from './pane.ts';

  interface Props {
    game: CardGame;
    deck: Deck;
    entry: UnplacedEntry;
    index: number;
    onedit: OnEdit;
  }

  const MOST_BUTTONS = 4;
  const MOST_FOUND = 30;

  const { game, deck, entry, index, onedit }: Props = $props();
  let query = $state('');
  const { text } = $derived(entry);
  const card = $derived(game.get(entry.id ?? ''));
  const name = $derived(card ? fullName(card) : text);
  const zone = $derived(zoneForUnplaced(deck, entry, game));
  const suggested = $derived(card ? [] : new CardNames(game).suggest(text, MOST_BUTTONS));
  const meant = $derived([
    ...new Set([...(entry.candidates ?? []).flatMap((id) => game.get(id) ?? []), ...suggested]),
  ]);
  const found = $derived(
    query.trim() ? searchOf(game).find(query, { grouped: true }).cards.slice(0, MOST_FOUND) : meant,
  );
  const choices = $derived(
    found.map((one) => ({ label: fullName(one), aside: game.label(one), pick: () => use(one) })),
  );

  function use({ id }: Card): void {
    void onedit({ kind: 'place-unplaced', index, id });
  }
</script>

<div class="entry">
  <div class="words">
    <p><b>{entry.quantity} {name}</b></p>
    <p class="soft">{entry.reason}</p>
    {#if !card}
      {#each meant.slice(0, MOST_BUTTONS) as one (one.id)}
        <button type="button" onclick={() => use(one)} {@attach previewOnHover(game, one)}>
          Use {fullName(one)} ({game.label(one)})
        </button>
      {/each}
      <Combobox
        label="Find the card for {text}"
        placeholder={meant.length > MOST_BUTTONS
          ? `All ${meant.length}, or any other card…`
          : 'Find another card…'}
        isSure={query.trim() !== ''}
        {choices}
        bind:value={query}
      />
    {/if}
    {#if zone}
      <button type="button" onclick={() => onedit({ kind: 'place-unplaced', index })}>
        Move to {zoneOf(game, zone).label}
      </button>
    {/if}
  </div>
  <IconButton icon={X} label="Discard {name}" onclick={() => onedit({ kind: 'discard-unplaced', index })} />
</div>

<style>
  .entry {
    display: flex;
    align-items: start;
    gap: var(--space-half);
    padding-top: var(--space-1);
    font-size: var(--text-s);
  }
  button {
    display: block;
    min-height: 24px;
    color: var(--accent);
    font-weight: 550;
  }
  button:hover {
    text-decoration: underline;
  }
  .words {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
