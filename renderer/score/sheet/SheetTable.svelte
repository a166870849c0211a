<script lang="ts">
  import { nameKey, type Player } from '#shared/library/player.ts';
  import { countAnswers } from '#shared/score/answers.ts';
  import type { SheetEdit } from '#shared/score/edit.ts';
  import { FREE_CATEGORIES } from '#shared/score/general.ts';
  import type { Placing } from '#shared/score/places.ts';
  import { rowsOf } from '#shared/score/rows.ts';
  import { scoresOf, type Sheet, type SheetPlayer } from '#shared/score/sheet.ts';
  import { call } from '../../core/bridge.ts';
  import { Live } from '../../core/live.svelte.ts';
  import { reuseUnchanged } from '../reuse-unchanged.ts';
  import { columnOf } from './column.ts';
  import { moveFocus } from './keys.ts';
  import PlayerHead from './PlayerHead.svelte';
  import PlayerName from './PlayerName.svelte';
  import SheetRow from './SheetRow.svelte';
  import WorkingsDialog from './WorkingsDialog.svelte';

  interface Props {
    sheet: Sheet;
    onedit: (edit: SheetEdit) => void;
  }

  /** In pixels. */
  const WIDTH = { title: 168, leastColumn: 108, mostColumn: 320, scrollbar: 14 };
  const MOST_CELLS = 300;

  const { sheet, onedit }: Props = $props();
  // Each part on its own, so that an answer does not make the rows anew.
  const { module, players, expansions, moduleId, totalsHidden } = $derived(sheet);
  const count = $derived(players.length);
  const rows = $derived(rowsOf(module, expansions, count));
  const scores = $derived(scoresOf(sheet));
  const columns = $derived(players.map((player, index) => columnOf(player, scores[index])));
  const reuseSeated = reuseUnchanged<SheetPlayer[]>();
  /** Without their answers, which the heads do not show. */
  const seated = $derived(reuseSeated(players.map((player) => ({ ...player, answers: {} }))));
  const hasPlaces = $derived(
    !totalsHidden && count > 1 && players.some(({ answers }) => countAnswers(answers) > 0),
  );
  const reuseStandings = reuseUnchanged<(Placing & { total: number })[]>();
  const standings = $derived(
    reuseStandings(scores.map(({ total, place, decidedBy }) => ({ total, place, decidedBy }))),
  );

  let room = $state(0);
  const share = $derived(Math.floor((room - WIDTH.title - WIDTH.scrollbar) / count));
  const columnWidth = $derived(Math.min(Math.max(share, WIDTH.leastColumn), WIDTH.mostColumn));
  let focusedKey = $state<string>();
  /** A large sheet draws only the rows in sight, and those that Tab or Enter can reach next. */
  const keptKeys = $derived.by(() => {
    if (rows.length * count <= MOST_CELLS) return undefined;
    const keys = rows.filter(({ control }) => control && control.type !== 'label').map(({ key }) => key);
    const at = keys.indexOf(focusedKey ?? '');
    return [keys[0], keys[at - 1], keys[at], keys[at + 1], keys.at(-1)];
  });
  let explained = $state<number>();

  const known = new Live(['players', 'plays'], () => call('history:players', {}));

  function freeFor(seat: number): Player[] {
    const taken = seated.filter((player) => player.seat !== seat).map(({ playerId }) => playerId);
    return known.value?.filter(({ id }) => !taken.includes(id)) ?? [];
  }

  function isTaken(name: string, seat: number): boolean {
    const others = [...(known.value ?? []), ...seated.filter((player) => player.seat !== seat)];
    return name.trim() !== '' && others.some((other) => nameKey(other.name) === nameKey(name));
  }
</script>

<div class="room" bind:clientWidth={room}>
  {#if room > 0}
    <div class="sheet" role="presentation" style:--title="{WIDTH.title}px" onkeydown={moveFocus}>
      <table
        style:--columns="var(--title) repeat({count}, {columnWidth}px)"
        style:width="{WIDTH.title + count * columnWidth}px"
      >
        <thead>
          <tr>
            <th scope="col" class="corner">
              <span class="for-screen-readers">Category</span>
              {#if module.lowestWins}<span class="eyebrow">Lowest wins</span>{/if}
            </th>
            {#each seated as player, column (player.seat)}
              {const standing = $derived(standings[column])}
              <th scope="col" data-column={column}>
                <PlayerHead
                  {player}
                  total={totalsHidden ? undefined : standing?.total}
                  placing={hasPlaces ? standing : undefined}
                  canLeave={count > 1}
                  {onedit}
                  onexplain={() => (explained = column)}
                >
                  {#snippet nameField()}<PlayerName
                      {player}
                      known={freeFor(player.seat)}
                      isTaken={(name) => isTaken(name, player.seat)}
                      {onedit}
                    />{/snippet}
                </PlayerHead>
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as row (row.key)}
            <SheetRow
              {row}
              {columns}
              {columnWidth}
              canRename={moduleId === FREE_CATEGORIES}
              isKept={keptKeys?.includes(row.key)}
              {onedit}
              onfocusin={() => (focusedKey = row.key)}
            />
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
</div>

{#if explained !== undefined}
  <WorkingsDialog {sheet} column={explained} onclose={() => (explained = undefined)} />
{/if}

<style>
  .room {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 200px;
  }
  .sheet {
    position: relative;
    width: fit-content;
    max-width: 100%;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    scroll-padding: 112px 0 44px var(--title);
  }
  table,
  thead,
  tbody {
    display: block;
  }
  thead {
    position: sticky;
    top: 0;
    z-index: 2;
    border-bottom: 1px solid var(--line);
  }
  tbody {
    padding: var(--space-half) 0 var(--space-1);
  }
  tr {
    display: grid;
    grid-template-columns: var(--columns);
  }
  /* What is positioned is painted on its own, so that a new total leaves the other heads as they are. */
  th {
    position: relative;
    padding: var(--space-1) var(--space-half);
    background: var(--surface);
  }
  .corner {
    position: sticky;
    left: 0;
    z-index: 1;
    align-content: end;
    padding-left: var(--space-2);
    text-align: left;
  }
</style>
