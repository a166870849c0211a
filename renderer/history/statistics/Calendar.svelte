<!-- A year of days, darker where there were more plays. The arrow keys go from one game day to the next. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { counted } from '#shared/core/words.ts';
  import { calendarOf } from '#shared/history/statistics/periods.ts';
  import { formatDate } from '../../library/dates.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { formatMonth } from '../wording.ts';

  interface Props {
    days: readonly [date: string, plays: number][];
    onopen: (date: string) => void;
  }

  const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

  const { days, onopen }: Props = $props();
  const years = $derived([...new Set(days.map(([date]) => date.slice(0, 4)))]);
  let at = $derived(years.length - 1);
  const year = $derived(years[at] ?? '');
  const cells = $derived(calendarOf(year, days));
  const played = $derived(cells.filter(({ plays }) => plays > 0));

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const buttons = [...(event.currentTarget.parentElement?.querySelectorAll('button') ?? [])];
    buttons[buttons.findIndex((button) => button === event.currentTarget) + step]?.focus();
  }
</script>

<Panel title="{counted(played.length, 'game day')} in {year}">
  {#snippet actions()}
    {#if years.length > 1}
      <IconButton
        small
        data-repeats
        icon={ChevronLeft}
        label="An earlier year"
        disabled={at === 0}
        onclick={() => at--}
      />
      <IconButton
        small
        data-repeats
        icon={ChevronRight}
        label="A later year"
        disabled={at === years.length - 1}
        onclick={() => at++}
      />
    {/if}
  {/snippet}
  <div role="group" aria-label="Calendar" style:--weeks={(cells.at(-1)?.week ?? 0) + 1}>
    {#each cells as { date, week, weekday, plays, level } (date)}
      {#if date.endsWith('-01')}
        <span class="month" aria-hidden="true" style:grid-column="{week + 1} / span 4">
          {formatMonth(date.slice(0, 7), { month: 'short' })}
        </span>
      {/if}
      {#if plays > 0}
        {const name = $derived(`${formatDate(date)}: ${counted(plays, 'play')}`)}
        <button
          type="button"
          class="day"
          title={name}
          aria-label={name}
          tabindex={date === played[0]?.date ? 0 : -1}
          style:grid-area="{weekday + 2} / {week + 1}"
          style:--level={level}
          onclick={() => onopen(date)}
          {onkeydown}
        ></button>
      {:else}
        <span class="day" style:grid-area="{weekday + 2} / {week + 1}"></span>
      {/if}
    {/each}
  </div>
</Panel>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--weeks), minmax(0, 24px));
    justify-content: center;
    gap: 2px;
  }
  .month {
    grid-row: 1;
    color: var(--ink-soft);
    font-size: 0.6875rem;
  }
  .day {
    aspect-ratio: 1;
    border-radius: 22%;
    background: var(--hover);
  }
  button.day {
    background: color-mix(in oklab, var(--accent) calc(28% + var(--level) * 72%), var(--surface));
  }
  button:hover {
    outline: 2px solid var(--ink);
  }
</style>
