<script lang="ts">
  import { untrack } from 'svelte';
  import { call } from '../core/bridge.ts';
  import CampaignList from './CampaignList.svelte';
  import DeskPage from './DeskPage.svelte';
  import { LiveCampaign } from './live-campaign.svelte.ts';

  interface Props {
    campaignId: string;
  }

  const { campaignId }: Props = $props();
  const live = new LiveCampaign(untrack(() => campaignId));

  $effect(() => void call('campaign:open', { campaignId }));
</script>

{#if live.value}
  <DeskPage {campaignId} {live} first={live.value} />
{:else if live.value === null}
  <CampaignList />
{/if}
