<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { byId, type Place } from '#shared/campaign/campaign.ts';
  import { milesOf } from '#shared/campaign/map/travel.ts';
  import { locationAt } from '#shared/campaign/map/whereabouts.ts';
  import { LOCATION, upgrade } from '#shared/campaign/notation/location.ts';
  import { MODE_NAMES, MODES } from '#shared/campaign/notation/movement.ts';
  import { valueOf } from '#shared/campaign/notation/notation.ts';
  import Button from '../../ui/Button.svelte';
  import Checkbox from '../../ui/Checkbox.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Select from '../../ui/Select.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Field from '../parts/Field.svelte';
  import LongList from '../parts/LongList.svelte';
  import NumberField from '../parts/NumberField.svelte';
  import RecordSelect from '../parts/RecordSelect.svelte';
  import type { Board } from './board.svelte.ts';

  interface Props {
    place: Place;
    board: Board;
  }

  const { place, board }: Props = $props();
  const desk = useDesk();
  const { places, routes } = $derived(desk.campaign);
  const own = $derived(routes.filter(({ fromId, toId }) => fromId === place.id || toId === place.id));
  const save = (fields: Partial<Place>, run?: string): unknown =>
    desk.change('places', place.id, fields, run);

  function moveTo(text: string, run: string): unknown {
    const { longitude: x, latitude: y } = upgrade(valueOf(LOCATION, text));
    return save({ x, y }, run);
  }

  function goInside(): void {
    const placeId = place.id;
    desk.pick('map');
    board.open({ placeId, level: 0 });
  }
</script>

<Panel title="Place">
  {#snippet actions()}
    <Button kind="quiet" onclick={goInside}>Go inside</Button>
    <IconButton
      small
      icon={Trash}
      label="Remove {place.name}"
      onclick={() => desk.remove('places', place.id)}
    />
  {/snippet}
  <Field isName label="Name" value={place.name} onsave={(name, run) => save({ name }, run)} />
  <Field rows={2} label="Notes" value={place.notes} onsave={(notes, run) => save({ notes }, run)} />
  <div class="columns">
    <Checkbox label="Visited" checked={place.visited} onchange={(visited) => save({ visited })} />
    <Checkbox label="Secret" checked={place.secret} onchange={(secret) => save({ secret })} />
  </div>
  <Field label="Location" notation={LOCATION} value={locationAt(place)} onsave={moveTo} />
</Panel>

{#if places.length > 1}
  <Panel title="Routes">
    <LongList label="Routes" items={own} keyOf={({ id }) => id}>
      {#snippet row(route)}
        {const other = $derived(byId(places, route.fromId === place.id ? route.toId : route.fromId) ?? place)}
        {const change = (fields: Partial<typeof route>, run?: string): unknown =>
          desk.change('routes', route.id, fields, run)}
        <div role="group" aria-label="Route to {other.name}">
          <div class="line">
            <b class="grow">{other.name}</b>
            <Checkbox label="Secret" checked={route.secret} onchange={(secret) => change({ secret })} />
            <IconButton
              small
              icon={Trash}
              label="Remove the route to {other.name}"
              onclick={() => desk.remove('routes', route.id)}
            />
          </div>
          <div class="columns" style:--column="56px" style:margin-bottom="var(--space-1)">
            <Select
              label="By"
              value={route.mode}
              options={MODES.map((value) => ({ value, label: MODE_NAMES[value] }))}
              onchange={(mode) => change({ mode })}
            />
            <NumberField
              fractions
              label="Miles"
              value={route.miles}
              blank={milesOf({ ...route, miles: null }, place, other, desk.campaign).toFixed(1)}
              onsave={(miles, run) => change({ miles }, run)}
            />
            <NumberField
              fractions
              label="Speed"
              value={route.speed}
              blank="Own"
              onsave={(speed, run) => change({ speed }, run)}
              min={0.01}
            />
          </div>
        </div>
      {/snippet}
    </LongList>
    {#key own.length}
      <RecordSelect
        hideLabel
        label="Add a route to"
        none="Add a route to…"
        value={null}
        records={places.filter(({ id }) => id !== place.id)}
        onchange={(toId) => toId !== null && desk.add('routes', { fromId: place.id, toId })}
      />
    {/key}
  </Panel>
{/if}
