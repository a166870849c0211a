<!-- What the tools can do for a game. -->
<script lang="ts">
  import PenLine from '@lucide/svelte/icons/pen-line';
  import type { Offer } from '#shared/calls/offers.ts';
  import { takeOffer } from '../core/offers.ts';
  import { TOOL_ICONS } from '../ui/tool-icons.ts';
  import ActionTile from './ActionTile.svelte';

  interface Props {
    offers: Offer[];
  }

  const { offers }: Props = $props();
</script>

<section aria-label="Things to do">
  {#each offers as offer, i (i)}
    <ActionTile
      icon={offer.purpose === 'log' ? PenLine : TOOL_ICONS[offer.tool]}
      title={offer.title}
      detail={offer.detail}
      onclick={() => takeOffer(offer)}
    />
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(232px, 1fr));
    gap: 12px;
  }
</style>
