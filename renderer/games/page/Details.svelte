<script lang="ts">
  import { parseInteger, parseNumber } from '#shared/core/numbers.ts';
  import { parseTags } from '#shared/games/shelf.ts';
  import type { Game, GameFacts } from '#shared/library/game.ts';
  import Checkbox from '../../ui/Checkbox.svelte';
  import SavedField from '../../ui/SavedField.svelte';

  interface Props {
    game: Game;
    onchange: (changes: Partial<Omit<GameFacts, 'cover'>>, run?: string) => Promise<void>;
  }

  const WHOLE_NUMBERS = [
    ['minPlayers', 'Min players'],
    ['maxPlayers', 'Max players'],
    ['minMinutes', 'Min minutes'],
    ['minutes', 'Max minutes'],
    ['year', 'Year'],
    ['bggId', 'BGG number'],
  ] as const;

  const { game, onchange }: Props = $props();

  function checkWhole(text: string): string | null {
    return text.trim() === '' || (parseInteger(text) ?? 0) >= 1 ? null : 'A whole number, from 1.';
  }

  function checkWeight(text: string): string | null {
    const weight = parseNumber(text) ?? 0;
    return text.trim() === '' || (weight >= 1 && weight <= 5) ? null : 'From 1, light, to 5, heavy.';
  }

  function parseCounts(text: string): number[] {
    return [...new Set(text.match(/\b[1-9]\d?\b/g)?.map(Number))];
  }
</script>

<div class="pairs">
  {#each WHOLE_NUMBERS as [name, label] (name)}
    <SavedField
      {label}
      value={String(game[name] ?? '')}
      check={checkWhole}
      onsave={(text, run) => onchange({ [name]: parseInteger(text) }, run)}
    />
  {/each}
  <SavedField
    label="Weight, 1–5"
    value={String(game.weight ?? '')}
    check={checkWeight}
    onsave={(text, run) => onchange({ weight: parseNumber(text) }, run)}
  />
  <SavedField
    label="Best with"
    value={game.bestPlayers.join(', ')}
    check={(text) => (/^[\d\s,]*$/.test(text) ? null : 'Player counts, with commas.')}
    onsave={(text, run) => onchange({ bestPlayers: parseCounts(text) }, run)}
  />
</div>
<div class="ticks">
  <Checkbox
    label="Co-operative"
    checked={game.isCooperative}
    onchange={(isCooperative) => onchange({ isCooperative })}
  />
  <Checkbox
    label="Lowest score wins"
    checked={game.lowestWins}
    onchange={(lowestWins) => onchange({ lowestWins })}
  />
</div>
<SavedField
  label="Tags"
  placeholder="With commas between"
  value={game.tags.join(', ')}
  onsave={(text, run) => onchange({ tags: parseTags(text) }, run)}
/>
<SavedField label="Notes" rows={6} value={game.notes} onsave={(notes, run) => onchange({ notes }, run)} />

<style>
  .pairs {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: 12px var(--space-1);
  }
  .pairs :global(.eyebrow) {
    letter-spacing: 0;
    white-space: nowrap;
  }
  .ticks {
    margin-inline: calc(-1 * var(--space-1));
  }
</style>
