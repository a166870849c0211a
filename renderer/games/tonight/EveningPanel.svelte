<script lang="ts">
  import { matcher } from '#shared/core/fold.ts';
  import type { Player } from '#shared/library/player.ts';
  import { playerLabels } from '../../library/players/colours.ts';
  import Checkbox from '../../ui/Checkbox.svelte';
  import SearchField from '../../ui/SearchField.svelte';
  import Select from '../../ui/Select.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { evening } from './evening.svelte.ts';

  interface Props {
    /** Those who played last come first. */
    players: Player[];
    playerIds: string[];
    guests: number;
  }

  const MOST_LISTED = 12;
  const TIMES = [
    { value: 0, label: 'All evening' },
    ...[15, 30, 45].map((value) => ({ value, label: `${value} minutes` })),
    { value: 60, label: 'An hour' },
    ...[90, 120, 180, 240].map((value) => ({ value, label: `${value / 60} hours` })),
  ];

  const { players, playerIds, guests }: Props = $props();
  let query = $state('');
  /** Someone who is unticked stays in the list, so that it does not move under the pointer. */
  let touched = $state.raw<string[]>([]);

  const labels = $derived(playerLabels(players));
  const shown = $derived.by(() => {
    const matches = matcher(query);
    return players
      .filter(({ name }) => matches(name))
      .filter(({ id }, i) => i < MOST_LISTED || playerIds.includes(id) || touched.includes(id));
  });

  function setPresent(id: string, isPresent: boolean): void {
    touched = [...touched, id];
    evening.playerIds = isPresent ? [...playerIds, id] : playerIds.filter((other) => other !== id);
  }
</script>

<Select
  label="Time we have"
  value={evening.minutes}
  options={TIMES}
  onchange={(minutes) => (evening.minutes = minutes)}
/>
<div class="ticks">
  <Checkbox
    label="Only games not played lately"
    checked={evening.onlyNeglected}
    onchange={(only) => (evening.onlyNeglected = only)}
  />
</div>
<section aria-label="Who is here">
  <h2 class="eyebrow">Who is here</h2>
  {#if players.length > MOST_LISTED}<SearchField label="Find a player" bind:value={query} />{/if}
  <div class="ticks">
    {#each shown as { id, name } (id)}
      <Checkbox
        label={labels.get(id) ?? name}
        checked={playerIds.includes(id)}
        onchange={(isPresent) => setPresent(id, isPresent)}
      />
    {/each}
  </div>
  {const label = $derived(players.length > 0 ? 'Guests' : 'Players')}
  <div class="guests">
    {label}
    <Stepper {label} value={guests} max={99} onchange={(count) => (evening.guests = count)} />
  </div>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-1);
  }
  .ticks {
    margin-inline: calc(-1 * var(--space-1));
    overflow-wrap: anywhere;
  }
  .guests {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
