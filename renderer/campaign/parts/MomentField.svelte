<script lang="ts">
  import { LAST_YEAR, type Moment, MOMENT } from '#shared/campaign/notation/moment.ts';
  import { valueOf } from '#shared/campaign/notation/notation.ts';
  import Select from '../../ui/Select.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Field from './Field.svelte';
  import NumberField from './NumberField.svelte';

  interface Props {
    value: string;
    onsave: (text: string, run?: string) => unknown;
  }

  const { value, onsave }: Props = $props();
  const desk = useDesk();
  const moment = $derived(valueOf(MOMENT, value));
  const save = (part: keyof Moment, number: number | null, run?: string): unknown =>
    onsave(MOMENT.write({ ...moment, [part]: number }), run);
</script>

<div>
  <NumberField
    label="Day"
    value={moment.day + 1}
    min={1}
    max={30}
    onsave={(day, run) => save('day', (day ?? 1) - 1, run)}
  />
  <Select
    label="Month"
    value={moment.month}
    options={desk.rules.months.map((label, value) => ({ value, label }))}
    onchange={(month) => save('month', month)}
  />
  <NumberField
    label="Year"
    value={moment.year}
    max={LAST_YEAR}
    onsave={(year, run) => save('year', year, run)}
  />
</div>
<div class="columns">
  <NumberField label="Hour" value={moment.hour} max={23} onsave={(hour, run) => save('hour', hour, run)} />
  <NumberField
    label="Minute"
    value={moment.minute}
    max={59}
    onsave={(minute, run) => save('minute', minute, run)}
  />
</div>
<Field label="Moment" notation={MOMENT} {value} {onsave} />

<style>
  div:first-of-type {
    display: grid;
    grid-template-columns: 1fr 2.4fr 1.4fr;
    align-items: start;
    gap: var(--space-1);
  }
</style>
