<!-- Who is where: at each place out of doors, or in each area of a floor plan. -->
<script lang="ts">
  import { byId } from '#shared/campaign/campaign.ts';
  import { shapesOn } from '#shared/campaign/map/view.ts';
  import { describeLevel, describeWhere, whereIs } from '#shared/campaign/map/whereabouts.ts';
  import { listed } from '#shared/core/words.ts';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Select from '../../ui/Select.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import type { Board } from './board.svelte.ts';
  import { TOOLS } from './tools.ts';

  interface Props {
    board: Board;
  }

  const { board }: Props = $props();
  const desk = useDesk();
  const { places, entities } = $derived(desk.campaign);
  const host = $derived(byId(places, board.sheet.placeId));
  const byPlace = $derived(
    Map.groupBy(
      entities.filter(({ location }) => location !== null),
      (member) => byId(places, whereIs(member)?.placeId),
    ),
  );
  const byRoom = $derived(
    Map.groupBy(byPlace.get(host) ?? [], (member) => {
      const inside = whereIs(member)?.inside;
      if (!host) return describeWhere(member, desk.campaign);
      return inside ? `${inside.area || 'Indoors'}, ${describeLevel(inside.level)}` : 'Outside';
    }),
  );
  const drawings = $derived(
    shapesOn(desk.campaign, board.sheet).map(({ id, kind, text }) => ({
      value: id,
      label: text || `${TOOLS[kind].name} ${id}`,
    })),
  );
  const namesOf = (members: readonly { name: string }[] = []): string =>
    listed(members.map(({ name }) => name));

  function pickShape(id: number): void {
    board.shapeId = id;
    desk.pick('map');
  }
</script>

<Panel title={host?.name ?? 'Who is where'}>
  {#snippet actions()}
    {#if host}<Button kind="quiet" onclick={() => desk.pick('map', host.id)}>Go outside</Button>{/if}
  {/snippet}
  {#if host}
    <div class="across">
      <span class="eyebrow grow">Level</span>
      <Stepper
        label="Level"
        value={board.sheet.level}
        min={-99}
        max={99}
        onchange={(level) => board.open({ placeId: host.id, level })}
      />
    </div>
  {:else if places.length === 0}
    <p class="soft">Take the pin from the tools, and click a hex to add the first place.</p>
  {/if}
  <ul aria-label="Who is where">
    {#each host ? [] : places as place (place.id)}
      <li class="line">
        <button type="button" class="grow" onclick={() => desk.pick('map', place.id)}>
          <b>{place.name}</b> <span class="soft">{namesOf(byPlace.get(place))}</span>
        </button>
      </li>
    {/each}
    {#each byRoom as [where, members] (where)}
      <li class="line"><p><b>{where}</b> <span class="soft">{namesOf(members)}</span></p></li>
    {/each}
  </ul>
  {#if drawings.length > 0}
    <Select
      hideLabel
      label="Drawing"
      value={drawings.find(({ value }) => value === board.shapeId)?.value ?? -1}
      options={[{ value: -1, label: 'Pick a drawing…' }, ...drawings]}
      onchange={pickShape}
    />
  {/if}
</Panel>

<style>
  button {
    min-height: 26px;
  }
  button:hover {
    color: var(--accent);
  }
  span.soft {
    display: block;
  }
</style>
