<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { formatDay } from '#shared/core/dates.ts';
  import { counted } from '#shared/core/words.ts';
  import type { KnownPlayer, PlaySummary } from '#shared/score/history.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { notifyWritten } from '../../core/notices.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import ItemRow from '../../ui/ItemRow.svelte';
  import Page from '../../ui/Page.svelte';
  import Select from '../../ui/Select.svelte';
  import { toneOfGame } from '../colour.ts';
  import { go } from '../go.ts';
  import { formatPoints } from '../wording.ts';
  import Charts from './Charts.svelte';
  import PlayerDialog from './PlayerDialog.svelte';

  const AT_A_TIME = 50;

  let game = $state('');
  let playerId = $state('');
  let limit = $state(AT_A_TIME);
  let edited = $state.raw<KnownPlayer>();
  const filter = $derived({ game: game || undefined, playerId: playerId || undefined });
  const games = new Live(['plays'], () => call('score:games', {}));
  const players = new Live(['plays'], () => call('score:players', {}));
  const plays = new Live(['plays'], () => call('score:plays', { ...filter, limit }));
  // With the filter that they are for, so that new headings never stand over old figures.
  const charted = new Live(['plays'], async () => ({
    filter,
    statistics: await call('score:statistics', filter),
  }));
  const count = $derived(charted.value?.statistics.plays);
  const player = $derived(players.value?.find(({ id }) => id === playerId));

  function describe({ playedAt, results }: PlaySummary): string {
    return `${formatDay(playedAt)} · ${results.map(({ name, total }) => `${name}: ${formatPoints(total)}`).join(', ')}`;
  }
</script>

<Page title="History" subtitle={count === undefined ? undefined : counted(count, 'play')}>
  {#snippet lead()}
    <IconButton icon={ArrowLeft} label="All sheets" onclick={() => go()} />
  {/snippet}

  {#snippet actions()}
    {#if games.value?.length}
      <Select
        hideLabel
        label="Game"
        value={game}
        options={[
          { value: '', label: 'All games' },
          ...games.value.map(({ key, name }) => ({ value: key, label: name })),
        ]}
        onchange={(key) => (game = key)}
      />
      <Select
        hideLabel
        label="Player"
        value={playerId}
        options={[
          { value: '', label: 'All players' },
          ...(players.value ?? []).map(({ id, name }) => ({ value: id, label: name })),
        ]}
        onchange={(id) => (playerId = id)}
      />
      {#if player}<Button icon={Pencil} onclick={() => (edited = player)}>Rename or merge</Button>{/if}
      <Button
        icon={Download}
        onclick={async () => notifyWritten('Exported', await call('score:export-plays', filter))}
      >
        Export CSV
      </Button>
    {/if}
  {/snippet}

  {#if count === 0}
    <EmptyState
      icon={ChartColumn}
      title="No plays yet"
      text="Press Finish on a sheet, and its game is kept here."
    >
      <Button kind="primary" onclick={() => go()}>Start a game</Button>
    </EmptyState>
  {:else if charted.value}
    <div class="halves">
      <div class="charts">
        <Charts {...charted.value} />
        {#if !playerId}<p class="soft">Choose a player for head to head, or to rename or merge them.</p>{/if}
      </div>
      <div>
        <ul aria-label="Plays, newest first">
          {#each plays.value ?? [] as play (play.id)}
            <li>
              <ItemRow
                icon={Trophy}
                tone={toneOfGame(play.game)}
                title={play.game}
                detail={describe(play)}
                onopen={() => go('plays', play.id)}
              />
            </li>
          {/each}
        </ul>
        {#if charted.value.statistics.plays > limit}
          <Button kind="quiet" onclick={() => (limit += AT_A_TIME)}>Show more</Button>
        {/if}
      </div>
    </div>
  {/if}
</Page>

{#if edited}
  <PlayerDialog
    player={edited}
    others={players.value?.filter(({ id }) => id !== edited?.id) ?? []}
    onclose={(id) => ([playerId, edited] = [id, undefined])}
  />
{/if}

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(320px, 1fr));
    align-items: start;
    gap: var(--space-2);
  }
  .charts {
    display: grid;
    gap: var(--space-1);
  }
</style>
