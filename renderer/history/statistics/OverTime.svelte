<script lang="ts">
  import { counted } from '#shared/core/words.ts';
  import type { PlayFilter } from '#shared/history/filter.ts';
  import { type Period, periodsOf } from '#shared/history/statistics/periods.ts';
  import { formatMonth } from '../wording.ts';
  import Calendar from './Calendar.svelte';
  import Columns from './Columns.svelte';
  import type { Bar } from './figure.ts';
  import { opener } from './section.ts';

  interface Props {
    days: [date: string, plays: number][];
    filter: PlayFilter;
  }

  const { days, filter }: Props = $props();
  const periods = $derived(periodsOf(days));
  const isByYear = $derived(periods[0]?.name.length === 4);

  function barOf({ name, from, to, plays }: Period, index: number): Bar {
    const within = {
      from: filter.from && filter.from > from ? filter.from : from,
      to: filter.to && filter.to < to ? filter.to : to,
    };
    const bar = { label: name, value: plays, text: counted(plays, 'play'), open: opener(filter, within) };
    if (isByYear) return bar;
    return {
      ...bar,
      label: formatMonth(name, { month: 'short' }),
      title: formatMonth(name, { month: 'long', year: 'numeric' }),
      note: name.endsWith('-01') || (index === 0 && !name.endsWith('-12')) ? name.slice(0, 4) : '',
    };
  }
</script>

{#if periods.length > 1}<Columns
    title="Plays by {isByYear ? 'year' : 'month'}"
    bars={periods.map(barOf)}
  />{/if}
<Calendar {days} onopen={(date) => opener(filter, { from: date, to: date })()} />
