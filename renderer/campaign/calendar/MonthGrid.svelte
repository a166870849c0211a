<script lang="ts">
  import { formatDate, secondsOf } from '#shared/campaign/calendar.ts';
  import { fromSeconds, SECONDS } from '#shared/campaign/notation/moment.ts';
  import Panel from '../../ui/Panel.svelte';
  import { useDesk } from '../desk.svelte.ts';

  const desk = useDesk();
  const { year, month, day: today } = $derived(fromSeconds(desk.now));
  const dayOf = (seconds: number): number => Math.floor(seconds / SECONDS.day);
  const written = $derived(new Set(desk.campaign.journal.map(({ at }) => dayOf(secondsOf(at)))));
</script>

<Panel title="{desk.rules.months[month]} {year}">
  <div>
    {#each { length: 30 }, day (day)}
      {const distance = $derived((day - today) * SECONDS.day)}
      <button
        type="button"
        class={['figures', { written: written.has(dayOf(desk.now + distance)), past: day < today }]}
        aria-current={day === today && 'date'}
        title="Move the clock to {formatDate(desk.now + distance, desk.rules)}"
        onclick={() => desk.passTime(distance)}
      >
        {day + 1}
      </button>
    {/each}
  </div>
</Panel>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 2px;
  }
  button {
    position: relative;
    height: 32px;
    border-radius: var(--radius);
    text-align: center;
  }
  button:hover {
    background: var(--hover);
  }
  .past {
    color: var(--ink-soft);
  }
  button[aria-current='date'] {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 650;
  }
  .written::after {
    position: absolute;
    bottom: 2px;
    left: calc(50% - 2px);
    width: 4px;
    height: 4px;
    border-radius: 50%;
    background: currentcolor;
    content: '';
  }
</style>
