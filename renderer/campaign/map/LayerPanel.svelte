<!-- Who is where: at each place out of doors, or in each area of a floor plan. -->
<script lang="ts">
  import { byId } from '#shared/campaign/campaign.ts';
  import { shapesOn } from '#shared/campaign/map/view.ts';
  import { describeLevel, describeWhere, whereIs } from '#shared/campaign/map/whereabouts.ts';
  import { listed } from '#shared/core/words.ts';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import LongList from '../parts/LongList.svelte';
  import RecordSelect from '../parts/RecordSelect.svelte';
  import type { Board } from './board.svelte.ts';
  import { TOOLS } from './tools.ts';

  interface Props {
    board: Board;
  }

  const { board }: Props = $props();
  const desk = useDesk();
  const { places, entities } = $derived(desk.campaign);
  const host = $derived(byId(places, board.layer.placeId));
  const rows = $derived.by(() => {
    const ids = new Set<number | null>(places.map(({ id }) => id));
    const byPlace = Map.groupBy(
      entities.filter(({ location }) => location !== null),
      (member) => {
        const placeId = whereIs(member)?.placeId ?? null;
        return ids.has(placeId) ? placeId : null;
      },
    );
    const byRoom = Map.groupBy(byPlace.get(host?.id ?? null) ?? [], (member) => {
      const inside = whereIs(member)?.inside;
      if (!host) return describeWhere(member, { places: [] });
      return inside ? `${inside.area || 'Indoors'}, ${describeLevel(inside.level)}` : 'Outside';
    });
    return [
      ...(host ? [] : places).map(({ id, name }) => ({ id, name, members: byPlace.get(id) })),
      ...[...byRoom].map(([name, members]) => ({ id: null, name, members })),
    ];
  });
  const drawings = $derived(
    shapesOn(desk.campaign, board.layer).map(({ id, kind, text }) => ({
      id,
      name: text || `${TOOLS[kind].name} ${id}`,
    })),
  );
  const namesOf = (members: readonly { name: string }[] = []): string =>
    listed(members.map(({ name }) => name));

  function pickShape(id: number | null): void {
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
        value={board.layer.level}
        min={-99}
        max={99}
        onchange={(level) => board.open({ placeId: host.id, level })}
      />
    </div>
  {:else if places.length === 0}
    <p class="soft">Take the pin from the tools, and click a hex to add the first place.</p>
  {/if}
  <LongList label="Who is where" items={rows} keyOf={({ id, name }) => id ?? name}>
    {#snippet row({ id, name, members })}
      <div class="line">
        {#if id === null}
          <p><b>{name}</b> <span class="soft">{namesOf(members)}</span></p>
        {:else}
          <button type="button" class="grow" onclick={() => desk.pick('map', id)}>
            <b>{name}</b> <span class="soft">{namesOf(members)}</span>
          </button>
        {/if}
      </div>
    {/snippet}
  </LongList>
  {#if drawings.length > 0}
    <RecordSelect
      hideLabel
      label="Drawing"
      none="Pick a drawing…"
      records={drawings}
      value={byId(drawings, board.shapeId)?.id ?? null}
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
