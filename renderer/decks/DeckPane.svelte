<script lang="ts">
  import { fullName } from '#shared/cards/card.ts';
  import { isLotr } from '#shared/cards/lotr/game.ts';
  import { compareText } from '#shared/core/words.ts';
  import { entriesIn, zonesOf } from '#shared/decks/deck.ts';
  import { fitsZone, layoutOf, zoneOf } from '#shared/decks/layout.ts';
  import { versionToPlay } from '#shared/decks/legality/caveat.ts';
  import type { DeckFormat } from '#shared/decks/legality/deck-formats.ts';
  import { baseOf } from '#shared/decks/lotr/formats.ts';
  import SavedField from '../ui/SavedField.svelte';
  import Select from '../ui/Select.svelte';
  import type { PaneProps } from './pane.ts';
  import ZoneList from './ZoneList.svelte';

  interface Props extends PaneProps {
    format: DeckFormat;
    /** The ids of the cards that break a rule. */
    atFault: ReadonlySet<string>;
  }

  const { format, ...props }: Props = $props();
  const { game, deck, onselect, onedit } = $derived(props);
  const { drawZones } = $derived(layoutOf(game));

  /** The zones that every deck needs are always there, and the others once they hold a card. */
  const zones = $derived(
    zonesOf(deck, game)
      .map((id) => zoneOf(game, id))
      .filter(({ id, holds }) => {
        if (entriesIn(deck, id).length > 0) return true;
        return id === 'map' && isLotr(game)
          ? baseOf(format, game).requiresMap
          : holds !== 'copies' || drawZones.includes(id);
      }),
  );
  const singles = $derived(zones.filter(({ holds }) => holds === 'one'));

  /** Each card that fits, once, and whichever printing the deck has now. */
  function choicesFor(zone: string, current: string): { value: string; label: string }[] {
    const offered = deck.pool
      ? Object.keys(deck.pool.counts).flatMap((id) => game.get(id) ?? [])
      : game.originals;
    const fitting = offered.filter((card) => fitsZone(game, card, zone));
    const choices = [...new Set([...fitting, game.get(current) ?? []].flat())].map((card) => ({
      value: card.id,
      label: `${zone === 'ring' ? card.subtitle : fullName(card)} (${game.label(card)})`,
    }));
    return [{ value: '', label: 'None' }, ...choices.sort((a, b) => compareText(a.label, b.label))];
  }

  function choose(zone: string, id: string): void {
    const chosen = game.get(id);
    const card = chosen && versionToPlay(chosen, format, game);
    void onedit(card ? { kind: 'add', zone, id: card.id, copies: 1 } : { kind: 'clear', zone });
    if (card) onselect(card);
  }
</script>

<section aria-label="Deck">
  {#if deck.pool}<p class="soft">Sealed, from {deck.pool.title}. Seed {deck.pool.seed}.</p>{/if}
  {#if deck.unplaced.length > 0}
    {#await import('./UnplacedTray.svelte') then { default: UnplacedTray }}<UnplacedTray
        {game}
        {deck}
        {onedit}
      />{/await}
  {/if}
  {#if singles.length > 0}
    <div class="pair">
      {#each singles as { id, label } (id)}
        {const current = $derived(entriesIn(deck, id)[0]?.id ?? '')}
        <Select
          {label}
          value={current}
          options={choicesFor(id, current)}
          onchange={(chosen) => choose(id, chosen)}
        />
      {/each}
    </div>
  {/if}
  <div class="pair sides">
    {#each zones.filter(({ holds }) => holds !== 'one') as zone (zone.id)}
      <ZoneList {...props} {zone} isWide={drawZones.length === 1 || !drawZones.includes(zone.id)} />
    {/each}
  </div>
  <SavedField
    label="Notes"
    rows={2}
    value={deck.notes}
    onsave={(notes, run) => onedit({ kind: 'notes', notes }, run)}
  />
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
</style>
