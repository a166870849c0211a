<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import type { PlayFilter } from '#shared/history/filter.ts';
  import { gamesRoutes } from '#shared/library/game-routes.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { navigate } from '../../core/navigation.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import type { Names } from '../names.ts';
  import NoMatch from '../NoMatch.svelte';
  import GameSection from './GameSection.svelte';
  import OverTime from './OverTime.svelte';
  import PlayerSection from './PlayerSection.svelte';
  import Rankings from './Rankings.svelte';
  import Totals from './Totals.svelte';
  import YearDialog from './YearDialog.svelte';

  interface Props {
    filter: PlayFilter;
    names: Names;
  }

  const { filter: wanted, names }: Props = $props();
  // With the filter that they are for, so that new headings never stand over old figures.
  const live = new Live(['plays', 'players', 'games'], async () => ({
    filter: wanted,
    statistics: await call('history:statistics', wanted),
  }));
  let isReviewing = $state(false);
</script>

{#if live.value?.statistics.plays === 0}
  <NoMatch view="statistics" />
{:else if live.value}
  {const { filter, statistics } = $derived(live.value)}
  {const [player, ...company] = $derived((filter.players ?? []).map((id) => names.player(id).label))}
  {const game = $derived(filter.game && names.game(filter.game).label)}
  <div class="statistics">
    <header>
      <h2 class="one-line">
        {[[player, ...company].filter(Boolean).join(' with '), game].filter(Boolean).join(' in ') ||
          'All games'}
      </h2>
      {#if filter.game}
        {const route = $derived(gamesRoutes.game(filter.game))}
        <Button kind="quiet" onclick={() => navigate(route)}>Open the game</Button>
      {/if}
      <Button icon={Sparkles} onclick={() => (isReviewing = true)}>Year in review</Button>
    </header>
    {#if statistics.player}
      <PlayerSection player={statistics.player} {filter} {names}>
        <Totals {statistics} {filter} />
      </PlayerSection>
    {:else}
      <Totals {statistics} {filter} />
    {/if}
    {#if statistics.game}<GameSection game={statistics.game} {filter} {names} />{/if}
    <OverTime days={statistics.days} {filter} />
    <Rankings {statistics} {filter} {names} />
  </div>

  {#if isReviewing}
    <YearDialog
      years={[...new Set(statistics.days.map(([date]) => date.slice(0, 4)))].reverse()}
      {filter}
      {names}
      onclose={() => (isReviewing = false)}
    />
  {/if}
{/if}

<style>
  .statistics {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }
  /* Most charts lie below the window's edge, and need no layout until they are scrolled to. */
  .statistics :global(section) {
    content-visibility: auto;
    contain-intrinsic-block-size: auto 240px;
  }
  header {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  h2 {
    flex: 1;
  }
</style>
