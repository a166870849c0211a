<script lang="ts">
  import CloudDownload from '@lucide/svelte/icons/cloud-download';
  import FolderUp from '@lucide/svelte/icons/folder-up';
  import Search from '@lucide/svelte/icons/search';
  import { matcher } from '#shared/core/fold.ts';
  import { call } from '../../core/bridge.ts';
  import { runCommand } from '../../core/commands.svelte.ts';
  import { Live } from '../../core/live.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import SearchField from '../../ui/SearchField.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import GameTile from './GameTile.svelte';
  import MatchList from './MatchList.svelte';
  import RepositoryDialog from './RepositoryDialog.svelte';

  /** The last stands for that many or more. */
  const PLAYER_OPTIONS = ['Any', '1', '2', '3', '4+'].map((label, value) => ({ value, label }));

  const games = new Live(['packages'], () => call('play:packages', {}));
  const matches = new Live(['matches'], () => call('play:matches', {}));
  let query = $state('');
  let players = $state(0);
  let isBrowsing = $state(false);
  const shown = $derived.by(() => {
    const isWanted = matcher(query);
    return (games.value ?? []).filter(
      (game) =>
        (players === 0 || Math.min(game.players, PLAYER_OPTIONS.length - 1) === players) &&
        isWanted(`${game.title} ${game.id}`),
    );
  });
</script>

{#if games.value && matches.value}
  <Page title="Play" subtitle="Against friends at the table, or against the computer.">
    {#snippet actions()}
      <Button icon={FolderUp} onclick={() => runCommand('import-folder')}>Import folder</Button>
      <Button icon={CloudDownload} onclick={() => (isBrowsing = true)}>From a repository</Button>
    {/snippet}

    <MatchList matches={matches.value} />

    <section>
      <div class="bar">
        <h2>Games <span class="soft">{shown.length}</span></h2>
        <SearchField label="Find a game" bind:value={query} />
        <span class="eyebrow">Players</span>
        <Segmented
          label="Players"
          value={players}
          options={PLAYER_OPTIONS}
          onchange={(count) => (players = count)}
        />
      </div>
      <ul aria-label="Games">
        {#each shown as game (game.id)}<GameTile {game} />{/each}
      </ul>
    </section>
    {#if shown.length === 0}
      <EmptyState
        icon={Search}
        title="No such game yet"
        text="Drop a GGP package, a zip or a .kif rulesheet here to add one."
      />
    {/if}
  </Page>
{/if}

{#if isBrowsing}<RepositoryDialog onclose={() => (isBrowsing = false)} />{/if}

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
    margin-bottom: 12px;
  }
  h2 {
    flex: 1;
  }
  h2 span {
    margin-left: var(--space-half);
    font-family: var(--sans);
    font-weight: 400;
  }
  .eyebrow {
    margin-left: var(--space-1);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(344px, 100%), 1fr));
    gap: var(--space-2);
  }
</style>
