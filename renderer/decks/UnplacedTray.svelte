<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { fullName } from '#shared/decks/card.ts';
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import { type Deck, ZONE_NAMES } from '#shared/decks/deck.ts';
  import { type DeckEdit, zoneForUnplaced } from '#shared/decks/edit.ts';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ShortList from '../ui/ShortList.svelte';

  interface Props {
    cards: CardIndex;
    deck: Deck;
    onedit: (edit: DeckEdit) => void;
  }

  const MOST_SUGGESTIONS = 4;

  const { cards, deck, onedit }: Props = $props();
</script>

<div class="tray" role="group" aria-label="Unplaced">
  <h2>Unplaced <span class="soft">kept until you deal with them</span></h2>
  <ShortList items={[...deck.unplaced.entries()]}>
    {#snippet row([index, entry])}
      {const card = $derived(cards.get(entry.id ?? ''))}
      {const name = $derived(card ? fullName(card) : entry.text)}
      {const zone = $derived(zoneForUnplaced(deck, entry, cards))}
      <div class="entry">
        <div class="words">
          <p><b>{entry.quantity} {name}</b></p>
          <p class="soft">{entry.reason}</p>
          {#if !card}
            {#await import('#shared/decks/files/card-names.ts') then { CardNames }}
              {#each CardNames.of(cards).suggest(entry.text, MOST_SUGGESTIONS) as meant (meant.id)}
                <button type="button" onclick={() => onedit({ kind: 'place-unplaced', index, id: meant.id })}>
                  Use {fullName(meant)} ({meant.id})
                </button>
              {/each}
            {/await}
          {/if}
        </div>
        {#if zone}
          <Button onclick={() => onedit({ kind: 'place-unplaced', index })}>
            Move to {ZONE_NAMES[zone]}
          </Button>
        {/if}
        <IconButton
          icon={X}
          label="Discard {name}"
          onclick={() => onedit({ kind: 'discard-unplaced', index })}
        />
      </div>
    {/snippet}
  </ShortList>
</div>

<style>
  .tray {
    padding: 12px var(--space-1) var(--space-1) 12px;
    border-radius: var(--radius-l);
    background: var(--caution-wash);
  }
  h2 {
    font-size: 1rem;
  }
  h2 span {
    font-family: var(--sans);
    font-weight: 400;
  }
  .entry {
    display: flex;
    align-items: center;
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
    overflow-wrap: anywhere;
  }
</style>
