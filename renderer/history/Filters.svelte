<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { HistoryChoices } from '#shared/calls/history.ts';
  import { chosenPart, type FigureFilter, isEmptyFilter, type PlayFilter } from '#shared/history/filter.ts';
  import { call } from '../core/bridge.ts';
  import { notifyWritten } from '../core/notices.svelte.ts';
  import Button from '../ui/Button.svelte';
  import DateField from '../ui/DateField.svelte';
  import Select from '../ui/Select.svelte';
  import Chip from './Chip.svelte';
  import type { Names } from './names.ts';
  import { formatPlayerCount } from './wording.ts';

  interface Props {
    choices: HistoryChoices;
    names: Names;
    filter: FigureFilter;
    onchange: (filter: PlayFilter) => void;
  }

  const OTHER_DATES = 'other';

  const { choices, names, filter, onchange }: Props = $props();
  const { game = '', players = [], from = '', to = '', location = '', count = 0 } = $derived(filter);
  const year = $derived(
    choices.years.find((one) => from === `${one}-01-01` && to === `${one}-12-31`) ??
      (from || to ? OTHER_DATES : ''),
  );
  const gameIds = $derived([...new Set([...choices.games.map(({ id }) => id), game])].filter(Boolean));

  function change(changes: PlayFilter): void {
    onchange({ ...chosenPart(filter), ...changes });
  }

  function chooseYear(chosen: string): void {
    if (chosen !== OTHER_DATES)
      change({ from: chosen && `${chosen}-01-01`, to: chosen && `${chosen}-12-31` });
  }
</script>

<Select
  label="Game"
  value={game}
  options={[
    { value: '', label: 'All games' },
    ...gameIds.map((id) => ({ value: id, label: names.game(id).label })),
  ]}
  onchange={(id) => change({ game: id })}
/>

<div class="group">
  <Select
    label="Player"
    value={players[0] ?? ''}
    options={[
      { value: '', label: 'Anyone' },
      ...choices.players.map(({ id }) => ({ value: id, label: names.player(id).label })),
    ]}
    onchange={(id) =>
      change({ players: id ? [id, ...players.slice(1).filter((other) => other !== id)] : [] })}
  />
  {#if players.length > 0}
    <div class="chips">
      {#each players.slice(1) as id (id)}
        <Chip
          {...names.player(id)}
          onremove={() => change({ players: players.filter((other) => other !== id) })}
        />
      {/each}
    </div>
    <Select
      hideLabel
      label="Together with"
      value=""
      options={[
        { value: '', label: 'Together with…' },
        ...choices.players
          .filter(({ id }) => !players.includes(id))
          .map(({ id }) => ({ value: id, label: names.player(id).label })),
      ]}
      onchange={(id) => change({ players: [...players, id].filter(Boolean) })}
    />
  {/if}
</div>

<div class="group">
  <Select
    label="Dates"
    value={year}
    options={[
      { value: '', label: 'All time' },
      ...choices.years.map((one) => ({ value: one, label: one })),
      ...(year === OTHER_DATES ? [{ value: OTHER_DATES, label: 'The dates below' }] : []),
    ]}
    onchange={chooseYear}
  />
  <div class="date">
    <span class="soft" aria-hidden="true">From</span>
    <DateField hideLabel isOptional label="From" value={from} onchange={(day) => change({ from: day })} />
  </div>
  <div class="date">
    <span class="soft" aria-hidden="true">To</span>
    <DateField hideLabel isOptional label="To" value={to} onchange={(day) => change({ to: day })} />
  </div>
</div>

{#if choices.locations.length > 0}
  <Select
    label="Place"
    value={location}
    options={[
      { value: '', label: 'Anywhere' },
      ...choices.locations.map((one) => ({ value: one, label: one })),
    ]}
    onchange={(one) => change({ location: one })}
  />
{/if}

<Select
  label="Player count"
  value={count}
  options={[
    { value: 0, label: 'Any' },
    ...choices.counts.map((one) => ({ value: one, label: formatPlayerCount(one) })),
  ]}
  onchange={(one) => change({ count: one || undefined })}
/>

{#if filter.deck}
  <div class="chips"><Chip label="With one deck" onremove={() => change({ deck: undefined })} /></div>
{/if}

<div class="group last">
  <Button disabled={isEmptyFilter(filter)} onclick={() => onchange({})}>Clear the filters</Button>
  <Button
    icon={Download}
    onclick={async () => notifyWritten('Exported', await call('history:export', filter))}
  >
    Export as CSV
  </Button>
</div>

<style>
  .group {
    display: grid;
    gap: 6px;
  }
  .last {
    margin-top: auto;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-half);
  }
  .chips:empty {
    display: none;
  }
  .date {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
