<script lang="ts">
  import { formatClock, formatDate } from '#shared/campaign/calendar.ts';
  import { SECONDS } from '#shared/campaign/notation/moment.ts';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import DurationField from '../parts/DurationField.svelte';
  import MomentField from '../parts/MomentField.svelte';
  import Split from '../parts/Split.svelte';
  import EffectList from '../party/EffectList.svelte';
  import Journal from './Journal.svelte';
  import MonthGrid from './MonthGrid.svelte';

  const desk = useDesk();
  const steps = $derived({
    round: desk.rules.roundSeconds,
    '10 minutes': 10 * SECONDS.minute,
    hour: SECONDS.hour,
    '8 hours': 8 * SECONDS.hour,
    day: SECONDS.day,
  });
  let seconds = $state<number | null>(3 * SECONDS.day);
</script>

<Split>
  <div class="across clock" role="status" aria-label="The clock">
    <p class="grow">{formatDate(desk.now, desk.rules)}</p>
    <p class="time figures">{formatClock(desk.now)}</p>
  </div>
  <div class="across">
    {#each Object.entries(steps) as [name, length] (name)}
      <Button data-repeats onclick={() => desk.passTime(length)}>+ {name}</Button>
    {/each}
  </div>
  <Journal />
  <EffectList />
  {#snippet side()}
    <MonthGrid />
    <Panel title="Let time pass">
      <div class="entry">
        <DurationField label="How long" {seconds} onchange={(length) => (seconds = length)} />
        <Button disabled={!seconds} onclick={() => desk.passTime(seconds ?? 0)}>Pass</Button>
      </div>
    </Panel>
    <Panel title="Set the clock">
      <MomentField value={desk.campaign.setting.clock} onsave={(clock, run) => desk.set({ clock }, run)} />
    </Panel>
  {/snippet}
</Split>

<style>
  .clock {
    font: 600 clamp(1.75rem, 3.6cqw, 2.75rem) / 1.15 var(--serif);
  }
  .time {
    color: var(--accent);
  }
</style>
