<script lang="ts">
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import FileDown from '@lucide/svelte/icons/file-down';
  import Plus from '@lucide/svelte/icons/plus';
  import SearchX from '@lucide/svelte/icons/search-x';
  import { localDay } from '#shared/core/dates.ts';
  import { matcher } from '#shared/core/fold.ts';
  import { counted } from '#shared/core/words.ts';
  import { sum } from '#shared/core/numbers.ts';
  import { gamesRoutes, SHELF_SCOPE } from '#shared/library/game-routes.ts';
  import {
    daysAgo,
    describeFit,
    inOrder,
    partOf,
    sectionsOf,
    SHELF_PARTS,
    type ShelfGame,
  } from '#shared/games/shelf.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { navigate } from '../../core/navigation.svelte.ts';
  import { UndoStack } from '../../core/undo.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import SearchField from '../../ui/SearchField.svelte';
  import Select from '../../ui/Select.svelte';
  import UndoButtons from '../../ui/UndoButtons.svelte';
  import { liveOffers } from '../offers.svelte.ts';
  import Shelves from '../Shelves.svelte';
  import Lately from './Lately.svelte';
  import { shelfView as view } from './view.svelte.ts';
  import Welcome from './Welcome.svelte';

  const PARTS = [{ value: 'all', title: 'All games' } as const, ...SHELF_PARTS].map(({ value, title }) => ({
    value,
    label: title,
  }));
  const FIRST_SHELF = {
    title: 'Ready to play',
    note: 'Open one to set it up, score it or put it on your shelf',
  };
  const ORDERS = [
    { value: 'title', label: 'By title' },
    { value: 'recent', label: 'Last played' },
    { value: 'plays', label: 'Most played' },
  ] as const;

  const today = localDay(Date.now());
  const shelf = new Live(['games', 'plays'], () => call('games:shelf', {}));
  const recent = new Live(['games', 'plays', 'players'], () => call('games:lately', {}));
  const inProgress = liveOffers(() => null);
  const undo = new UndoStack(() => SHELF_SCOPE);
  let isAdding = $state(false);

  const games = $derived(shelf.value ?? []);
  const isNewcomer = $derived(games.every((game) => partOf(game) === 'known'));
  const sections = $derived.by(() => {
    const matches = matcher(view.query);
    const found = games.filter(
      (game) =>
        (view.part === 'all' || view.part === partOf(game)) &&
        matches(`${game.title} ${game.tags.join(' ')}`),
    );
    const parts = sectionsOf(inOrder(found, view.order));
    return isNewcomer ? parts.map((part) => ({ ...part, ...FIRST_SHELF })) : parts;
  });
  const subtitle = $derived(
    isNewcomer
      ? undefined
      : `${counted(games.filter(({ status }) => status === 'owned').length, 'game')} owned · ${counted(sum(games.map(({ plays }) => plays)), 'play')}`,
  );

  function change(changes: Partial<typeof view>): void {
    Object.assign(view, changes, { offset: 0 });
  }

  function caption(game: ShelfGame): string {
    if (game.lastPlayed === null) return describeFit(game).join(' · ');
    return view.order === 'recent' || game.plays === 0
      ? `Played ${daysAgo(game.lastPlayed, today)}`
      : counted(game.plays, 'play');
  }

  async function add(title: string): Promise<void> {
    navigate(gamesRoutes.game(await call('games:add', { title })));
  }

  async function chooseFiles(): Promise<void> {
    const paths = await call('games:choose-files', {});
    if (paths.length > 0) navigate(gamesRoutes.preview(paths));
  }
</script>

{#snippet lately()}
  {#if inProgress.value && recent.value}<Lately inProgress={inProgress.value} {...recent.value} />{/if}
{/snippet}

{#snippet welcome()}<Welcome />{/snippet}

{#if shelf.value}
  <Page title="Games" {subtitle} side={!isNewcomer || inProgress.value?.length ? lately : undefined}>
    {#snippet actions()}
      <Button icon={FileDown} title="From BG Stats or BoardGameGeek" onclick={chooseFiles}>Import</Button>
      <Button icon={Plus} onclick={() => (isAdding = true)}>Add a game</Button>
      {#if !isNewcomer}
        <Button kind="primary" icon={Dice5} onclick={() => navigate(gamesRoutes.tonight)}>
          What shall we play?
        </Button>
      {/if}
    {/snippet}

    <div class="shelf">
      {#if !isNewcomer || view.query || view.part !== 'all'}
        <div class="filters">
          <SearchField label="Find a game" bind:value={() => view.query, (query) => change({ query })} />
          <Select
            hideLabel
            label="Show"
            value={view.part}
            options={PARTS}
            onchange={(part) => change({ part })}
          />
          <Select
            hideLabel
            label="Order"
            value={view.order}
            options={ORDERS}
            onchange={(order) => change({ order })}
          />
          <UndoButtons {undo} />
        </div>
      {/if}
      {#if sections.length > 0 || (isNewcomer && !view.query)}
        <Shelves {sections} {caption} top={isNewcomer ? welcome : undefined} bind:offset={view.offset} />
      {:else}
        <EmptyState icon={SearchX} title="No such game here" text="A new game needs only its name.">
          {#if view.query.trim()}<Button kind="primary" onclick={() => add(view.query)}>
              Add it to my shelf
            </Button>{/if}
          <Button onclick={() => change({ query: '', part: 'all' })}>Show all games</Button>
        </EmptyState>
      {/if}
    </div>
  </Page>
{/if}

{#if isAdding}
  {#await import('../../ui/NameDialog.svelte') then { default: NameDialog }}
    <NameDialog
      title="Add a game"
      label="Name"
      verb="Add"
      onsubmit={add}
      onclose={() => (isAdding = false)}
    />
  {/await}
{/if}

<style>
  /* The shelves scroll by themselves, out to the edges of the page. */
  .shelf {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  .filters {
    display: flex;
    gap: var(--space-1);
    padding: var(--space-half) var(--space-3) 12px;
  }
  .filters > :global(:first-child) {
    flex: 1 1 0;
    min-width: 96px;
  }
</style>
