<script lang="ts">
  import List from '@lucide/svelte/icons/list';
  import { untrack } from 'svelte';
  import { boardsOf, otherFacts, type PlacedMove, placeMove, planFor } from '#shared/play/board/automatic.ts';
  import { NOTHING, resolveClick, type Selection } from '#shared/play/board/clicks.ts';
  import { spoken } from '#shared/play/notation.ts';
  import { call } from '../../core/bridge.ts';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import type { MatchState } from '../match/match-state.svelte.ts';
  import FactTable from './FactTable.svelte';
  import GridBoard from './GridBoard.svelte';

  interface Props {
    table: MatchState;
  }

  /** With no grid to click on, a few moves are worth the middle of the screen. */
  const MOST_LARGE_MOVES = 12;

  const { table }: Props = $props();
  let surveyed = $state.raw<string[]>();
  // A survey that fails only leaves the board to be guessed from the position.
  void call('play:survey', { matchId: untrack(() => table.match.id) })
    .catch(() => [])
    .then((facts) => (surveyed = facts));

  const { facts, legals, last } = $derived(table.scene);
  const guess = $derived(planFor([...(surveyed ?? []), ...facts]));
  let isListed = $state(false);
  const plan = $derived(isListed ? planFor([]) : guess);
  const boards = $derived(boardsOf(plan, facts));
  const moves = $derived(legals.flatMap((move) => placeMove(plan, move)));

  let clicked = $state.raw<{ turn: string; selection: Selection<PlacedMove> }>();
  const turn = $derived(`${table.match.positionId} ${table.shownTurn} ${table.picker}`);
  /** What was clicked here, unless a hint or the list has picked something else since. */
  const selection = $derived.by((): Selection<PlacedMove> => {
    const own = clicked?.turn === turn ? clicked.selection : NOTHING;
    const isCurrent = (own.chosen?.move ?? null) === table.selected;
    const candidates = moves.filter(({ move }) =>
      isCurrent ? own.candidates.some((some) => some.move === move) : move === table.selected,
    );
    return { candidates, chosen: candidates.find(({ move }) => move === table.selected), isFinal: false };
  });
  const marked = $derived(
    selection.candidates.filter(({ move }) => table.selected === null || move === table.selected),
  );
  const marks = $derived({
    legal: new Set(moves.map(({ source }) => source)),
    selected: new Set(marked.map(({ source }) => source)),
    target: new Set(selection.candidates.flatMap(({ targets }) => targets)),
    last: new Set(
      last.flatMap((move) => placeMove(plan, move)).flatMap(({ source, targets }) => [source, ...targets]),
    ),
  });

  function onpick(square: string): void {
    const next = resolveClick(moves, selection, square);
    clicked = { turn, selection: next.isFinal ? NOTHING : next };
    if (next.chosen && next.isFinal) void table.play(next.chosen.move);
    else table.selected = next.chosen?.move ?? null;
  }
</script>

<div class="automatic" data-board={surveyed ? 'automatic' : 'drawing'}>
  {#if surveyed}
    {#if boards.length > 0}
      <div class="boards" style:--across={Math.ceil(Math.sqrt(boards.length))}>
        {#each boards as board (board.name)}<GridBoard {board} pieces={plan.pieces} {marks} {onpick} />{/each}
      </div>
    {/if}
    <FactTable facts={otherFacts(plan, facts)} isAlone={boards.length === 0} />
    {#if boards.length === 0 && legals.length <= MOST_LARGE_MOVES}
      <div class="moves">
        {#each legals as move (move)}
          <Button large aria-label="Choose {spoken(move)}" onclick={() => table.play(move)}>
            {spoken(move)}
          </Button>
        {/each}
      </div>
    {/if}
    {#if guess.grid}
      <div class="switch">
        <IconButton
          icon={List}
          label="Show the position as a list"
          aria-pressed={isListed}
          onclick={() => (isListed = !isListed)}
        />
      </div>
    {/if}
  {/if}
</div>

<style>
  .automatic {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    gap: 12px;
    min-height: 200px;
    padding: 0 calc(var(--control) + var(--space-half));
  }
  .switch {
    position: absolute;
    top: 0;
    right: 0;
  }
  .moves {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1);
    min-height: 40px;
  }
  .boards {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: var(--space-1);
    min-height: 0;
  }
</style>
