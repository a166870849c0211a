<!-- What is in progress, and the latest plays. -->
<script lang="ts">
  import type { RecentPlay, YearSoFar } from '#shared/calls/games.ts';
  import type { Offer } from '#shared/calls/offers.ts';
  import { grouped } from '#shared/core/words.ts';
  import { historyRoutes } from '#shared/library/routes.ts';
  import { navigate } from '../../core/navigation.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import OfferList from '../OfferList.svelte';
  import RecentPlays from '../RecentPlays.svelte';

  interface Props {
    inProgress: Offer[];
    plays: RecentPlay[];
    year: YearSoFar;
  }

  const MOST_IN_PROGRESS = 5;

  const { inProgress, plays, year }: Props = $props();
  const figures = $derived(
    Object.entries({ play: year.plays, game: year.games, hour: Math.round(year.minutes / 60) }).filter(
      ([, count]) => count > 0,
    ),
  );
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
    <Button kind="quiet" onclick={() => navigate(historyRoutes.log())}>Log a play</Button>
  </header>
  {#if plays.length > 0}
    <RecentPlays {plays} />
  {:else}
    <p class="soft">The games that you score or log appear here.</p>
  {/if}
</section>
{#if year.plays > 0}
  <button type="button" class="year" onclick={() => navigate(historyRoutes.statisticsOfYear(year.name))}>
    <span class="eyebrow">{year.name} so far</span>
    {#each figures as [noun, count] (noun)}
      <span><b>{grouped(count)}</b> <span class="soft">{noun}{count === 1 ? '' : 's'}</span></span>
    {/each}
  </button>
{/if}

<style>
  .year {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: var(--space-half) var(--space-1);
    padding: 12px var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
  }
  .year:hover {
    border-color: var(--accent);
  }
  .eyebrow {
    flex-basis: 100%;
  }
  b {
    display: block;
    color: var(--accent);
    font: 650 1.5rem / 1.2 var(--serif);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 40px;
  }
  h2 {
    font-size: 1rem;
    white-space: nowrap;
  }
</style>
