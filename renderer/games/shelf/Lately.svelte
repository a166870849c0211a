<!-- What is in progress, and the latest plays. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { RecentPlay } from '#shared/calls/games.ts';
  import type { Offer } from '#shared/calls/offers.ts';
  import { historyRoutes } from '#shared/library/routes.ts';
  import { navigate } from '../../core/navigation.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import OfferList from '../OfferList.svelte';
  import PlayList from '../PlayList.svelte';

  interface Props {
    inProgress: Offer[];
    plays: RecentPlay[];
  }

  const MOST_IN_PROGRESS = 5;

  const { inProgress, plays }: Props = $props();
</script>

{#if inProgress.length > 0}
  <section aria-label="In progress">
    <header><h2>In progress</h2></header>
    <OfferList offers={inProgress.slice(0, MOST_IN_PROGRESS)} />
  </section>
{/if}
<section aria-label="Recent plays">
  <header>
    <h2>Recent plays</h2>
    <Button kind="quiet" icon={Plus} onclick={() => navigate(historyRoutes.log())}>Log a play</Button>
  </header>
  {#if plays.length > 0}
    <PlayList {plays} />
  {:else}
    <p class="soft">The games that you score or log appear here.</p>
  {/if}
</section>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 40px;
  }
  h2 {
    font-size: 1rem;
  }
</style>
