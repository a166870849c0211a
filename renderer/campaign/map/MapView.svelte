<script lang="ts" module>
  import { Board } from './board.svelte.ts';

  /** The map stays as it was left, for as long as its campaign is open. */
  const boards = new WeakMap<object, Board>();
</script>

<script lang="ts">
  import { byId } from '#shared/campaign/campaign.ts';
  import { planJourney, type Preference, travellersOf } from '#shared/campaign/map/travel.ts';
  import { shapesOn } from '#shared/campaign/map/view.ts';
  import { forPlayers } from '#shared/campaign/players/projection.ts';
  import { copyText } from '../../core/clipboard.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import Later from '../parts/Later.svelte';
  import Split from '../parts/Split.svelte';
  import LayerPanel from './LayerPanel.svelte';
  import MapBar from './MapBar.svelte';
  import MapCanvas from './MapCanvas.svelte';
  import PlacePanel from './PlacePanel.svelte';
  import ShapePanel from './ShapePanel.svelte';
  import ToolPanel from './ToolPanel.svelte';
  import { type Tool, TOOLS } from './tools.ts';
  import TravelPanel from './TravelPanel.svelte';

  const desk = useDesk();
  const board = boards.get(desk) ?? new Board(desk);
  boards.set(desk, board);
  let prefer = $state<Preference>('quickest');
  let withSecrets = $state(true);

  const campaign = $derived(withSecrets ? desk.campaign : forPlayers(desk.campaign));
  const isOutside = $derived(board.layer.placeId === null);
  const place = $derived(isOutside ? byId(desk.campaign.places, desk.pickedId) : undefined);
  const shape = $derived(place ? undefined : byId(shapesOn(desk.campaign, board.layer), board.shapeId));
  /** Those who could go to the picked place, by where they are. */
  const groups = $derived(travellersOf(desk.campaign).filter((group) => group.place !== place));
  let fromId = $state<number | null>(null);
  const travellers = $derived(groups.find((group) => group.place.id === fromId) ?? groups[0]);
  const journey = $derived(
    place && travellers ? planJourney(desk.campaign, travellers, place.id, prefer) : null,
  );
  const tools = $derived(
    (Object.keys(TOOLS) as Tool[]).filter((tool) => isOutside || (tool !== 'place' && tool !== 'route')),
  );

  // A floor plan closes when its place goes, or when the route points at a place.
  $effect(() => {
    const { places } = desk.campaign;
    if (!isOutside && (!byId(places, board.layer.placeId) || byId(places, desk.pickedId)))
      board.open({ placeId: null, level: 0 });
  });

  function follow(address: string): void {
    const [, kind, id] = /^#(place|handout)-(\d+)$/.exec(address) ?? [];
    if (kind) desk.pick(kind === 'place' ? 'map' : 'handouts', Number(id));
    else void copyText(address, 'the link’s address');
  }
</script>

<Split --side="clamp(256px, 27%, 360px)">
  <MapBar {board} {campaign} bind:withSecrets />
  <div class="board">
    <div class="tools" role="group" aria-label="Map tools">
      {#each tools as tool (tool)}
        <IconButton
          icon={TOOLS[tool].icon}
          label={TOOLS[tool].name}
          aria-pressed={board.tool === tool}
          onclick={() => board.take(tool)}
        />
      {/each}
    </div>
    <Later frames={1}>
      <MapCanvas
        {board}
        {campaign}
        marks={{ placeId: place?.id, shapeId: shape?.id, routeIds: journey?.routeIds }}
        onlink={follow}
      />
    </Later>
  </div>
  {#snippet side()}
    <ToolPanel {board} />
    {#if place}
      <TravelPanel {place} {groups} {travellers} {journey} bind:prefer onchoose={(id) => (fromId = id)} />
      {#key place.id}<PlacePanel {place} {board} />{/key}
    {:else if shape}
      {#key shape.id}<ShapePanel {shape} onlink={follow} />{/key}
    {/if}
    <LayerPanel {board} />
  {/snippet}
</Split>

<style>
  .board {
    display: flex;
    flex: 1;
    gap: var(--space-1);
    min-height: 0;
  }
  .tools {
    display: flex;
    flex-direction: column;
  }
  .tools > :global(button) {
    flex: 0 1 var(--control);
    min-height: 24px;
  }
</style>
