<script lang="ts">
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import CampaignList from './CampaignList.svelte';
  import DeskPage from './DeskPage.svelte';

  interface Props {
    campaignId: string;
  }

  const { campaignId }: Props = $props();
  const live = new Live(['campaign'], () => call('campaign:desk', { campaignId }));

  $effect(() => void call('campaign:open', { campaignId }));
</script>

{#if live.value}
  <DeskPage {campaignId} {live} first={live.value} />
{:else if live.value === null}
  <CampaignList />
{/if}
