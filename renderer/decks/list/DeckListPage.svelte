<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Layers from '@lucide/svelte/icons/layers';
  import PackageOpen from '@lucide/svelte/icons/package-open';
  import Plus from '@lucide/svelte/icons/plus';
  import Search from '@lucide/svelte/icons/search';
  import Settings from '@lucide/svelte/icons/settings-2';
  import { SvelteSet } from 'svelte/reactivity';
  import type { CardGameSummary } from '#shared/calls/cards.ts';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { isLotr } from '#shared/cards/lotr/game.ts';
  import { compareText, counted } from '#shared/core/words.ts';
  import { decksOfGame } from '#shared/decks/routes.ts';
  import AddGameButton from '../../cards/AddGameButton.svelte';
  import GameFilesHelp from '../../cards/GameFilesHelp.svelte';
  import { call } from '../../core/bridge.ts';
  import { offerCommand, runCommand } from '../../core/commands.svelte.ts';
  import { navigate } from '../../core/navigation.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Page from '../../ui/Page.svelte';
  import SearchField from '../../ui/SearchField.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Select from '../../ui/Select.svelte';
  import { DeckRows } from './deck-rows.svelte.ts';
  import DeckTable from './DeckTable.svelte';
  import { type DeckOrder, searchRows, sortRows } from './rows.ts';
  import SealedDialog from './SealedDialog.svelte';
  import SelectionBar from './SelectionBar.svelte';
  import Starters from './Starters.svelte';

  interface Props {
    game: CardGame;
    games: CardGameSummary[];
  }

  const VIEWS = [
    { value: 'mine', label: 'Mine' },
    { value: 'starters', label: 'Starters' },
  ] as const;

  const { game, games }: Props = $props();
  const cardGameId = $derived(game.id);
  const hasStarters = $derived(isLotr(game) || game.definition.starters.length > 0);
  const hasPacks = $derived(isLotr(game) || game.definition.packs.length > 0);
  const list = new DeckRows(() => game);
  const ticked = new SvelteSet<string>();
  let view = $state<(typeof VIEWS)[number]['value']>('mine');
  let query = $state('');
  let wantedTag = $state('');
  let order = $state.raw<DeckOrder>(null);
  let opensPacks = $state(false);

  const rows = $derived(list.rows ?? []);
  const tags = $derived([...new Set(rows.flatMap((row) => row.tags))].sort(compareText));
  const tag = $derived(tags.includes(wantedTag) ? wantedTag : '');
  const shown = $derived(
    sortRows(searchRows(tag ? rows.filter((row) => row.tags.includes(tag)) : rows, query), order),
  );
  /** Only what can be seen is acted on. */
  const chosen = $derived(shown.filter(({ id }) => ticked.has(id)));

  offerCommand('new-deck', () => call('decks:create', { cardGameId }));

  function paste(text: string): Promise<void> {
    return call('deck-list:paste', { cardGameId, text });
  }

  function onpaste({ target, clipboardData }: ClipboardEvent): void {
    if (!(target instanceof HTMLInputElement)) void paste(clipboardData?.getData('text') ?? '');
  }
</script>

<svelte:window {onpaste} />

<Page title="Decks" subtitle={game.definition.title}>
  {#snippet actions()}
    <Button icon={ClipboardPaste} onclick={async () => paste(await call('shell:clipboard-text', {}))}>
      Paste a list
    </Button>
    <Button icon={FolderOpen} onclick={() => runCommand('open')}>Open</Button>
    {#if hasPacks}<Button icon={PackageOpen} onclick={() => (opensPacks = true)}>Sealed</Button>{/if}
    <Button kind="primary" icon={Plus} onclick={() => runCommand('new-deck')}>New deck</Button>
  {/snippet}

  <div class="decks">
    <div class="tools">
      {#if games.length > 1}
        <Select
          hideLabel
          label="Card game"
          value={cardGameId}
          options={games.map(({ id, title }) => ({ value: id, label: title }))}
          onchange={(id) => navigate(decksOfGame(id))}
        />
      {/if}
      {#if !isLotr(game)}
        <IconButton
          icon={Settings}
          label="Set up this game"
          onclick={() => navigate({ tool: 'decks', path: ['card-game', cardGameId] })}
        />
      {/if}
      {#if hasStarters}<Segmented
          label="Show"
          value={view}
          options={VIEWS}
          onchange={(value) => (view = value)}
        />{/if}
      <div class="search"><SearchField bind:value={query} label="Search by name, tag or card" /></div>
      {#if view === 'mine'}
        {#if tags.length > 0}
          <Select
            hideLabel
            label="Tag"
            value={tag}
            options={['', ...tags].map((value) => ({ value, label: value || 'Any tag' }))}
            onchange={(value) => (wantedTag = value)}
          />
        {/if}
        <span class="soft">{counted(shown.length, 'deck')}</span>
      {/if}
      {#if rows.length > 0 && view === 'mine'}<AddGameButton />{/if}
    </div>

    {#if view === 'starters'}
      <Starters {game} {query} />
    {:else if shown.length > 0}
      <DeckTable {game} rows={shown} {ticked} bind:order />
      {#if chosen.length > 0}<SelectionBar {cardGameId} {chosen} {tags} />{/if}
    {:else if rows.length > 0}
      <EmptyState
        icon={Search}
        title="Nothing matches"
        text="No deck has these words in its name, its tags or one of its cards."
      />
    {:else if list.rows}
      <div class="start">
        <EmptyState
          icon={Layers}
          title="No decks yet"
          text="Make a new one, paste a list, or drop your old deck files on this window. A whole folder of them works too."
        >
          {#if hasStarters}<Button onclick={() => (view = 'starters')}>See the starters</Button>{/if}
        </EmptyState>
        <GameFilesHelp />
      </div>
    {/if}
  </div>
</Page>

{#if opensPacks}<SealedDialog {cardGameId} onclose={() => (opensPacks = false)} />{/if}

<style>
  .decks {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    min-height: 0;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
  }
  .start {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(240px, 2fr) minmax(0, 3fr);
    align-items: center;
    gap: var(--space-2);
    min-height: 0;
    overflow-y: auto;
  }
  .search {
    flex: 1 1 180px;
    max-width: 320px;
  }
  span {
    margin-left: auto;
    white-space: nowrap;
  }
</style>
