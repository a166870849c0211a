<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Maximize from '@lucide/svelte/icons/maximize';
  import Tv from '@lucide/svelte/icons/tv';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { byId, type Campaign } from '#shared/campaign/campaign.ts';
  import { drawMap } from '#shared/campaign/map/draw.ts';
  import { shapesOn } from '#shared/campaign/map/view.ts';
  import { mapMessage } from '#shared/campaign/messages.ts';
  import { forPlayers } from '#shared/campaign/players/projection.ts';
  import { notify, notifyWritten } from '../../core/notices.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { useDesk } from '../desk.svelte.ts';
  import type { Board } from './board.svelte.ts';
  import { toPng } from './png.ts';

  interface Props {
    board: Board;
    /** As it is shown. */
    campaign: Campaign;
    withSecrets: boolean;
  }

  let { board, campaign, withSecrets = $bindable() }: Props = $props();
  const desk = useDesk();
  const zoom = (factor: number): void =>
    board.zoom(factor, board.layer.placeId === null ? byId(campaign.places, desk.pickedId) : undefined);

  async function save(asPng: boolean): Promise<void> {
    const view = board.viewOf(campaign);
    const digests = shapesOn(campaign, view).flatMap(
      ({ pictureId }) => byId(campaign.pictures, pictureId)?.digest ?? [],
    );
    const png = asPng ? await toPng(drawMap(campaign, view, { inFull: true }), digests) : undefined;
    notifyWritten('Saved', await desk.do('campaign:export-map', { view, withSecrets, png }));
  }

  async function show(): Promise<void> {
    await desk.send('stage', mapMessage(board.viewOf(forPlayers(desk.campaign))));
    const host = byId(desk.campaign.places, board.layer.placeId);
    notify({
      text: host?.secret
        ? `${host.name} is secret. The players will see this floor plan once it no longer is.`
        : 'The players’ display shows this view, without its secrets.',
    });
  }
</script>

<div class="across">
  <div>
    <IconButton icon={ZoomIn} label="Zoom in ten times" onclick={() => zoom(10)} />
    <IconButton icon={ZoomOut} label="Zoom out ten times" onclick={() => zoom(0.1)} />
    <IconButton icon={Maximize} label="Fit it all in" onclick={() => board.showAll()} />
    <IconButton
      icon={EyeOff}
      label="Hide the secrets"
      aria-pressed={!withSecrets}
      onclick={() => (withSecrets = !withSecrets)}
    />
  </div>
  <span class="grow"></span>
  <Button aria-label="Save as SVG" onclick={() => save(false)}>SVG</Button>
  <Button aria-label="Save as PNG" onclick={() => save(true)}>PNG</Button>
  <Button icon={Tv} onclick={show}>Show</Button>
</div>

<style>
  .across > div {
    display: flex;
    gap: 2px;
  }
</style>
