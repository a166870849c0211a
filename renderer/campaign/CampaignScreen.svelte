<script lang="ts">
  import { call } from '../core/bridge.ts';
  import { currentRoute, isHome } from '../core/navigation.svelte.ts';
  import CampaignList from './CampaignList.svelte';
  import OpenCampaign from './OpenCampaign.svelte';

  const first = currentRoute();
  const displayedId = !isHome && first.path[1] === 'players' ? first.path[0] : undefined;
  const campaignId = $derived(currentRoute().path[0]);

  // The window on the TV never turns into the desk. What is asked of it opens in the home window.
  $effect(() => {
    if (displayedId && currentRoute() !== first)
      void call('shell:show', { route: currentRoute(), ownWindow: false });
  });
</script>

{#if displayedId}
  {#await import('./display/PlayersDisplay.svelte') then { default: PlayersDisplay }}
    <PlayersDisplay campaignId={displayedId} />
  {/await}
{:else if campaignId}
  {#key campaignId}<OpenCampaign {campaignId} />{/key}
{:else}
  <CampaignList opensLast={campaignId === undefined} />
{/if}
