<!-- Says what the match waits for, and offers the one next step. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Flag from '@lucide/svelte/icons/flag';
  import Clock from '@lucide/svelte/icons/clock';
  import type { Hint } from '#shared/calls/play.ts';
  import { counted } from '#shared/core/words.ts';
  import { winnersOf } from '#shared/play/match.ts';
  import { spoken } from '#shared/play/notation.ts';
  import { namesOf, outcomeText } from '#shared/play/wording.ts';
  import Button from '../../ui/Button.svelte';
  import Piece from '../Piece.svelte';
  import type { MatchState } from './match-state.svelte.ts';

  interface Props {
    table: MatchState;
    onagain: () => void;
  }

  const { table, onagain }: Props = $props();
  const { match, picker, hint, isLookingBack } = $derived(table);
  const { roles } = $derived(match.edition);
  const goals = $derived(isLookingBack ? null : match.position.goals);
  const actor = $derived(picker ?? table.computers[0]);
  const isWatched = $derived(!match.settings.seats.includes('person'));
  const offered = $derived(
    table.selected ?? (table.scene.legals.length === 1 ? table.scene.legals[0] : undefined),
  );

  const [title, detail] = $derived.by((): [string, string?] => {
    if (isLookingBack)
      return [
        table.shownTurn === 0 ? 'The start' : `After move ${table.shownTurn} of ${match.turn}`,
        'You are looking back.',
      ];
    if (goals) return [outcomeText(roles, goals), `After ${counted(match.turn, 'move')}.`];
    if (picker !== undefined && table.isHandingOver)
      return [`Pass the screen to ${namesOf(roles, [picker])}`, 'The move before is in, and hidden.'];
    if (picker !== undefined) return [`${namesOf(roles, [picker])} to move`, adviceText()];
    if (!table.isThinking) return [table.failure ? 'The match cannot go on' : 'Paused'];
    const { computers } = table;
    return [
      computers.length === 0
        ? 'Nobody has a move'
        : `${namesOf(roles, computers)} ${computers.length > 1 ? 'are' : 'is'} thinking…`,
    ];
  });

  function adviceText(): string | undefined {
    if (table.isSlow) return 'Working out what follows…';
    if (hint === 'thinking') return 'Looking for a good move…';
    if (hint) return hintText(hint);
    const movers = match.steps[match.turn]?.movers ?? [];
    return movers.length > 1 ? 'Moves stay hidden until all are in.' : undefined;
  }

  function hintText({ move, score, isProven, playouts }: Hint): string {
    const worth = isProven
      ? `${counted(score, 'point')} with best play`
      : `about ${score} points, from ${counted(playouts, 'trial game')}`;
    return `Try ${spoken(move)}: ${worth}.`;
  }

  function onkeydown({ key, repeat, target }: KeyboardEvent): void {
    if (!(target instanceof Element) || target.closest('input, select, dialog')) return;
    if (key === 'Escape') table.selected = null;
    if (key !== 'Enter' || repeat || isLookingBack || target.closest('button')) return;
    if (table.isHandingOver) table.isHandingOver = false;
    else if (offered) void table.play(offered);
  }
</script>

<svelte:window {onkeydown} />

<div class={['bar', { over: goals }]}>
  {#if isLookingBack}
    <Clock size={24} />
  {:else if goals}
    {#if winnersOf(goals).length > 0 || goals[0] === 100}<Crown size={24} />{:else}<Flag size={24} />{/if}
  {:else if actor !== undefined}
    <span class={{ thinking: picker === undefined && table.isThinking }}>
      <Piece name={roles[actor] ?? ''} index={actor} />
    </span>
  {/if}
  <div class="words" role="status" aria-label="The match">
    <h2 class="one-line">{title}</h2>
    {#if detail}<p class="one-line" title={detail}>{detail}</p>{/if}
  </div>

  {#if isLookingBack}
    <Button onclick={() => table.goTo(table.shownTurn)}>Play on from here</Button>
    <Button kind="primary" onclick={() => table.lookAt(match.turn)}>Back to now</Button>
  {:else if goals}
    <Button onclick={onagain}>Play again</Button>
  {:else if table.isHandingOver}
    <Button kind="primary" title="Enter" onclick={() => (table.isHandingOver = false)}>Ready</Button>
  {:else if offered}
    <Button kind="primary" title="Enter" onclick={() => table.play(offered)}>
      <span class="one-line move">Play {spoken(offered)}</span>
    </Button>
  {:else if table.isPaused}
    <Button kind="primary" onclick={() => (table.isPaused = false)}>Resume</Button>
  {:else if hint === 'thinking' || (picker === undefined && table.isThinking)}
    {#if table.isSearching && match.settings.thinkingSeconds > 1}
      <Button onclick={() => table.hurry()}>{picker === undefined ? 'Move now' : 'Answer now'}</Button>
    {/if}
    {#if isWatched}<Button onclick={() => table.pause()}>Pause</Button>{/if}
  {/if}
</div>

<style>
  .bar {
    --piece: 32px;

    display: flex;
    flex: none;
    align-items: center;
    gap: 12px;
    width: min(100%, 680px);
    height: 60px;
    margin: 0 auto;
    padding: 0 var(--space-2);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .bar > :global(svg) {
    color: var(--accent);
  }
  .over {
    background: var(--accent-wash);
  }
  .bar > span {
    display: flex;
    border-radius: 50%;
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  h2 {
    line-height: 1.3;
  }
  p {
    color: var(--ink-soft);
    font-size: var(--text-s);
  }
  .move {
    max-width: 180px;
  }
  .thinking {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
</style>
