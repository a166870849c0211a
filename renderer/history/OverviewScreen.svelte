<!-- The plays, their statistics and their players, under one set of filters. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import Plus from '@lucide/svelte/icons/plus';
  import { counted } from '#shared/core/words.ts';
  import { chosenPart, type FigureFilter } from '#shared/history/filter.ts';
  import { historyRoutes } from '#shared/library/routes.ts';
  import { call } from '../core/bridge.ts';
  import { Live } from '../core/live.svelte.ts';
  import { currentRoute, navigate } from '../core/navigation.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Page from '../ui/Page.svelte';
  import SearchField from '../ui/SearchField.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Filters from './Filters.svelte';
  import { showView, trail, type HistoryView } from './go.ts';
  import PlayList from './list/PlayList.svelte';
  import { namesOf } from './names.ts';
  import PlayerList from './players/PlayerList.svelte';
  import StatisticsView from './statistics/StatisticsView.svelte';

  interface Props {
    view: HistoryView;
    filter: FigureFilter;
  }

  const VIEWS = [
    { value: 'plays', label: 'Plays' },
    { value: 'statistics', label: 'Statistics' },
    { value: 'players', label: 'Players' },
  ] as const;

  const { view, filter }: Props = $props();
  const live = new Live(['plays', 'players', 'games'], () => call('history:choices', {}));
  let query = $state('');
  const choices = $derived(live.value);
  const names = $derived(choices && namesOf(choices));
  const back = $derived(
    currentRoute() === trail.statistics || view !== 'plays' ? undefined : trail.statistics,
  );
  const subtitle = $derived(
    choices?.plays
      ? `${counted(choices.plays, 'play')} of ${counted(choices.games.length, 'game')} in all`
      : undefined,
  );

  $effect(() => {
    trail.overview = currentRoute();
  });

  function log(): void {
    navigate(historyRoutes.log(filter.game));
  }
</script>

<!-- Every view has the panel, so that the switch between them stays under the pointer. -->
{#snippet side()}
  {#if view === 'players'}
    <SearchField label="Find a player" bind:value={query} />
    <p class="soft">
      Open someone for their statistics. The pencil renames them, or merges two who are one person.
    </p>
  {:else if choices && names}
    <Filters {choices} {names} {filter} onchange={(chosen) => showView(view, chosen)} />
  {/if}
{/snippet}

<Page title="History" {subtitle} side={choices?.plays ? side : undefined}>
  {#snippet lead()}
    {#if back}<IconButton
        icon={ArrowLeft}
        label="Back to the statistics"
        onclick={() => navigate(back)}
      />{/if}
  {/snippet}

  {#snippet actions()}
    {#if choices?.plays}
      <Segmented
        label="View"
        value={view}
        options={VIEWS}
        onchange={(to) => showView(to, chosenPart(filter))}
      />
      <Button kind="primary" icon={Plus} onclick={log}>Log a play</Button>
    {/if}
  {/snippet}

  {#if choices?.plays === 0}
    <EmptyState
      icon={ChartColumn}
      title="No plays yet"
      text="Log a play, finish a score sheet, or bring in your plays from BG Stats, BoardGameGeek or a CSV."
    >
      <Button kind="primary" icon={Plus} onclick={log}>Log a play</Button>
      <Button onclick={() => call('library:choose', { what: 'files' })}>Import plays</Button>
    </EmptyState>
  {:else if choices && names}
    {#if view === 'plays'}<PlayList {filter} {names} />
    {:else if view === 'statistics'}<StatisticsView filter={chosenPart(filter)} {names} />
    {:else}<PlayerList players={choices.players} {names} {query} />{/if}
  {/if}
</Page>
