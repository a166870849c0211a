<script lang="ts">
  import { currentRoute } from '../core/navigation.svelte.ts';
  import CampaignList from './CampaignList.svelte';
  import OpenCampaign from './OpenCampaign.svelte';

  const campaignId = $derived(currentRoute().path[0]);
  const view = $derived(currentRoute().path[1]);
</script>

{#key campaignId}
  {#if !campaignId}
    <CampaignList opensLast={campaignId === undefined} />
  {:else if view === 'players'}
    {#await import('./display/PlayersDisplay.svelte') then { default: PlayersDisplay }}
      <PlayersDisplay {campaignId} />
    {/await}
  {:else}
    <OpenCampaign {campaignId} />
  {/if}
{/key}
