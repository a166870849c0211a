<!-- In a large campaign, what is inside is drawn some frames after the rest, so that no frame takes long. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ENTITIES_AT_ONCE } from '#shared/campaign/campaign.ts';
  import { afterFrames } from '../../core/frames.ts';
  import { useDesk } from '../desk.svelte.ts';

  interface Props {
    frames: number;
    children: Snippet;
  }

  const { frames, children }: Props = $props();
  let isDue = $state(useDesk().campaign.entities.length < ENTITIES_AT_ONCE);

  $effect(() => void afterFrames(frames).then(() => (isDue = true)));
</script>

{#if isDue}{@render children()}{/if}
