<script lang="ts">
  import { compareText } from '#shared/core/words.ts';
  import { fullName, isOriginal } from '#shared/decks/card.ts';
  import { entriesIn, fitsZone, type Zone, ZONE_NAMES } from '#shared/decks/deck.ts';
  import type { DeckFormat } from '#shared/decks/legality/formats.ts';
  import { poolOf } from '#shared/decks/legality/pool.ts';
  import Select from '../ui/Select.svelte';
  import type { PaneProps } from './pane.ts';
  import UnplacedTray from './UnplacedTray.svelte';
  import ZoneList from './ZoneList.svelte';

  interface Props extends PaneProps {
    format: DeckFormat;
    /** The ids of the cards that break a rule. */
    atFault: ReadonlySet<string>;
  }

  const { format, ...props }: Props = $props();
  const { cards, deck, onselect, onedit } = $derived(props);
  const hasMap = $derived(format.requiresMap || entriesIn(deck, 'map').length > 0);
  const singleZones: Zone[] = $derived(hasMap ? ['ring-bearer', 'ring', 'map'] : ['ring-bearer', 'ring']);

  /** Each card that fits, once, and whichever printing the deck has now. */
  function choicesFor(zone: Zone, current: string): { value: string; label: string }[] {
    const originals = cards.printings.filter((card) => isOriginal(card) && fitsZone(card, zone));
    const choices = [...new Set([...originals, cards.get(current) ?? []].flat())].map((card) => ({
      value: card.id,
      label: `${zone === 'ring' ? card.subtitle : fullName(card)} (${card.id})`,
    }));
    return [{ value: '', label: 'None' }, ...choices.sort((a, b) => compareText(a.label, b.label))];
  }

  function choose(zone: Zone, id: string): void {
    const chosen = cards.get(id);
    const card = chosen && poolOf(format, cards).versionToPlay(chosen);
    onedit(card ? { kind: 'add', zone, id: card.id, copies: 1 } : { kind: 'clear', zone });
    if (card) onselect(card);
  }
</script>

<section aria-label="Deck">
  {#if deck.unplaced.length > 0}<UnplacedTray {cards} {deck} {onedit} />{/if}
  <div class="pair">
    {#each singleZones as zone (zone)}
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
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    container-type: inline-size;
    padding: 12px var(--space-2) var(--space-2);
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
