<script lang="ts">
  import { untrack } from 'svelte';
  import { SECONDS } from '#shared/campaign/notation/moment.ts';
  import Select from '../../ui/Select.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import NumberField from './NumberField.svelte';

  interface Props {
    label: string;
    seconds: number | null;
    /** What leaving it empty means. */
    blank?: string;
    onchange: (seconds: number | null) => void;
  }

  const { label, seconds, blank, onchange }: Props = $props();
  const sizes = {
    seconds: 1,
    rounds: useDesk().rules.roundSeconds,
    minutes: SECONDS.minute,
    hours: SECONDS.hour,
    days: SECONDS.day,
  };
  const units = Object.keys(sizes) as (keyof typeof sizes)[];
  let chosen = $state(
    untrack(() => (seconds ? units.findLast((name) => seconds % sizes[name] === 0) : undefined)) ?? 'rounds',
  );
  const unit = $derived((seconds ?? 0) % sizes[chosen] === 0 ? chosen : 'seconds');
  const count = $derived(seconds === null ? null : seconds / sizes[unit]);

  function setUnit(name: keyof typeof sizes): void {
    const total = count === null ? null : count * sizes[name];
    chosen = name;
    onchange(total);
  }
</script>

<div class="entry">
  <NumberField
    {label}
    value={count}
    min={-999_999}
    {blank}
    onsave={(typed) => onchange(typed === null ? null : typed * sizes[unit])}
  />
  <Select
    hideLabel
    label="{label}: unit"
    value={unit}
    options={units.map((value) => ({ value, label: value }))}
    onchange={setUnit}
  />
</div>
