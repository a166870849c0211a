<script lang="ts">
  import type { Offer } from '#shared/calls/offers.ts';
  import { takeOffer } from '../core/offers.ts';
  import { TOOL_ICONS } from '../ui/tool-icons.ts';
  import Line from './Line.svelte';

  interface Props {
    offers: Offer[];
  }

  const { offers }: Props = $props();
</script>

<ul>
  {#each offers as offer, i (i)}
    {const Glyph = $derived(TOOL_ICONS[offer.tool])}
    <Line title={offer.title} detail={offer.detail} onclick={() => takeOffer(offer)}>
      <span><Glyph size={18} strokeWidth={1.75} /></span>
    </Line>
  {/each}
</ul>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: var(--radius);
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
