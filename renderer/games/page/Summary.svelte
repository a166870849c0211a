<!-- A game's cover, status and records. -->
<script lang="ts">
  import type { GameRecords } from '#shared/calls/games.ts';
  import { localDay } from '#shared/core/dates.ts';
  import { counted, grouped, listed } from '#shared/core/words.ts';
  import { daysAgo, describeFit, describeWeight } from '#shared/games/shelf.ts';
  import type { Game, GameStatus } from '#shared/library/game.ts';
  import { historyRoutes } from '#shared/library/routes.ts';
  import { navigate } from '../../core/navigation.svelte.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import CoverPicker from './CoverPicker.svelte';

  interface Props {
    game: Game;
    records: GameRecords;
    onchange: (changes: { status: GameStatus | null }) => unknown;
  }

  const STATUSES = [
    { value: 'owned', label: 'Owned' },
    { value: 'wished', label: 'Wished for' },
    { value: 'once-owned', label: 'Once owned' },
    { value: 'none', label: 'Not mine' },
  ] as const;

  const { game, records, onchange }: Props = $props();
  const facts = $derived(
    [
      ...describeFit(game),
      describeWeight(game.weight),
      game.isCooperative && 'Co-operative',
      game.year,
    ].filter(Boolean),
  );
  const figures = $derived.by(() => {
    const { plays, lastPlayed, averageMinutes, best, mostWins } = records;
    const [all, statistics] = [historyRoutes.playsOfGame(game.id), historyRoutes.statisticsOfGame(game.id)];
    return [
      lastPlayed && {
        value: counted(plays, 'play'),
        label: `Played ${daysAgo(lastPlayed, localDay(Date.now()))}`,
        route: all,
      },
      averageMinutes && { value: `${grouped(averageMinutes)} min`, label: 'On average', route: statistics },
      best && {
        value: String(best.score),
        label: `Best score: ${best.name}`,
        route: historyRoutes.play(best.playId),
      },
      mostWins && {
        value: grouped(mostWins.wins),
        label: `Most wins: ${listed(mostWins.names, 2)}`,
        route: statistics,
      },
    ].flatMap((figure) => figure || []);
  });
</script>

<section aria-label="Summary">
  <CoverPicker {game} />
  <div class="about">
    {#if facts.length > 0}<p class="facts">{facts.join(' · ')}</p>{/if}
    <Segmented
      label="Status"
      value={game.status ?? 'none'}
      options={STATUSES}
      onchange={(status) => onchange({ status: status === 'none' ? null : status })}
    />
    {#if figures.length > 0}
      <ul>
        {#each figures as { value, label, route }, i (i)}
          <li>
            <button type="button" onclick={() => navigate(route)}>
              <b>{value}</b>
              <span class="soft one-line">{label}</span>
            </button>
          </li>
        {/each}
      </ul>
    {:else}
      <p class="soft">No plays yet.</p>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
  }
  .about {
    --wrap: wrap;
    display: flex;
    flex: 1 1 240px;
    flex-direction: column;
    align-items: start;
    justify-content: center;
    gap: var(--space-2);
    min-width: 0;
  }
  .facts {
    font-size: 1rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    margin-left: calc(-1 * var(--space-1));
  }
  button {
    display: grid;
    max-width: 220px;
    padding: var(--space-half) var(--space-1);
    border-radius: var(--radius);
  }
  button:hover {
    background: var(--hover);
  }
  b {
    font: 600 1.5rem / 1.25 var(--serif);
  }
</style>
