<script lang="ts">
  import { compareText } from '#shared/core/words.ts';
  import { type Card, fullName } from '#shared/decks/card.ts';
  import type { CardIndex } from '#shared/decks/card-index.ts';
  import { type Deck, entriesIn, fitsZone, type Zone, ZONE_NAMES } from '#shared/decks/deck.ts';
  import type { DeckEdit } from '#shared/decks/edit.ts';
  import Select from '../ui/Select.svelte';
  import UnplacedTray from './UnplacedTray.svelte';
  import ZoneList from './ZoneList.svelte';

  interface Props {
    cards: CardIndex;
    deck: Deck;
    selected: Card | undefined;
    onselect: (card: Card) => void;
    onedit: (edit: DeckEdit) => void;
  }

  const props: Props = $props();
  const { cards, deck, onselect, onedit } = $derived(props);

  /** Each card that fits, once, and whichever printing the deck has now. */
  function choicesFor(zone: Zone, current: string): { value: string; label: string }[] {
    const originals = cards.printings.filter((card) => card.id === card.originalId && fitsZone(card, zone));
    const choices = [...new Set([...originals, cards.get(current) ?? []].flat())].map((card) => ({
      value: card.id,
      label: `${zone === 'ring' ? card.subtitle : fullName(card)} (${card.id})`,
    }));
    return [{ value: '', label: 'None' }, ...choices.sort((a, b) => compareText(a.label, b.label))];
  }

  function choose(zone: Zone, id: string): void {
    const card = cards.get(id);
    onedit(card ? { kind: 'add', zone, id, copies: 1 } : { kind: 'clear', zone });
    if (card) onselect(card);
  }
</script>

<section aria-label="Deck">
  {#if deck.unplaced.length > 0}<UnplacedTray {cards} {deck} {onedit} />{/if}
  <div class="pair">
    {#each ['ring-bearer', 'ring'] as const as zone (zone)}
      {const current = $derived(entriesIn(deck, zone)[0]?.id ?? '')}
      <Select
        label={ZONE_NAMES[zone]}
        value={current}
        options={choicesFor(zone, current)}
        onchange={(id) => choose(zone, id)}
      />
    {/each}
  </div>
  <ZoneList {...props} zone="site" hint="Add nine sites from the catalogue." />
  {#if entriesIn(deck, 'map').length > 0}<ZoneList {...props} zone="map" hint="" />{/if}
  <div class="pair sides">
    <ZoneList {...props} zone="free-peoples" hint="Companions, allies and what they carry." />
    <ZoneList {...props} zone="shadow" hint="Minions and their devices." />
  </div>
  <label>
    <span class="eyebrow">Notes</span>
    <textarea class="field" bind:value={() => deck.notes, (notes) => onedit({ kind: 'notes', notes })}
    ></textarea>
  </label>
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    container-type: inline-size;
    padding: var(--space-2);
    overflow-y: auto;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
  .sides {
    flex: 1;
    align-content: start;
  }
  @container (width < 480px) {
    .sides {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  label {
    display: grid;
    gap: var(--space-half);
  }
  textarea {
    field-sizing: content;
    height: auto;
    min-height: 56px;
    padding: var(--space-1);
    resize: none;
  }
</style>
