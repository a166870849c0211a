<!-- A sheet on a guest's phone. It scores with the host's own code, so a total follows a tap without the network. -->
<script lang="ts">
  import type { PhoneViewProps } from '#shared/calls/phone-page.ts';
  import { applyEdit } from '#shared/score/edit.ts';
  import { blankSheet, scoresOf, type Sheet } from '#shared/score/sheet.ts';
  import { toneOf } from '../../library/players/colours.ts';
  import { formatPoints } from '../../library/players/points.ts';
  import { reuseUnchanged } from '../reuse-unchanged.ts';
  import OwnColumn from './OwnColumn.svelte';
  import { Reveal } from './reveal.svelte.ts';
  import SeatPicker from './SeatPicker.svelte';
  import Standings from './Standings.svelte';
  import WhoIsDone from './WhoIsDone.svelte';

  /** A second tap this soon was meant for what the first has taken away. */
  const DOUBLE_TAP_MS = 350;

  const { shown, content, pending, onedit, onsit }: PhoneViewProps<'sheet'> = $props();
  const reuseContent = reuseUnchanged<typeof content>();
  const { module, expansions, players, totalsHidden, decimalMark } = $derived(reuseContent(content));
  const ownEdits = $derived(pending.filter((edit) => edit.kind !== 'tick' && edit.seat === shown.seat));
  const sheet = $derived(
    ownEdits
      .filter((edit) => edit.kind === 'answer')
      .reduce<Sheet>(applyEdit, {
        ...blankSheet('', module),
        id: '',
        expansions,
        totalsHidden,
        players: players.map((player) => ({ ...player, playerId: null })),
      }),
  );
  const scores = $derived(scoresOf(sheet));
  const column = $derived(players.findIndex(({ seat }) => seat === shown.seat));
  const me = $derived(sheet.players[column]);
  const isDone = $derived(
    ownEdits.findLast((edit) => edit.kind === 'done')?.isDone ?? shown.doneSeats.includes(shown.seat ?? 0),
  );
  const reveal = new Reveal(
    () => shown.about,
    () => totalsHidden,
  );
  const isEntering = $derived(!isDone && !reveal.isNew);
  const screen = $derived(`${shown.seat} ${isEntering}`);

  let isSettling = $state(false);

  $effect(() => {
    if (!screen) return undefined;
    scrollTo(0, 0);
    isSettling = true;
    const timer = setTimeout(() => (isSettling = false), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  });

  function setDone(seat: number, now: boolean): void {
    reveal.dismiss();
    if (now !== isDone) onedit({ kind: 'done', seat, isDone: now }, now ? 'Done' : 'Not done');
  }
</script>

{#snippet standings()}
  <Standings
    title={reveal.isNew ? 'The result' : 'As it stands'}
    own={column}
    standings={players.map(({ name, colour }, index) => ({
      name,
      colour,
      total: scores[index]?.total ?? null,
      place: scores[index]?.place ?? null,
    }))}
  />
{/snippet}

{#if me}
  {const seat = $derived(me.seat)}
  <div class={['flow', { isSettling }]} data-tone={toneOf(me)}>
    {#if isEntering}
      <div class="seat">
        <h2>{me.name}</h2>
        {#if !totalsHidden}<button onclick={() => onsit(null)}>Change seat</button>{/if}
      </div>
      <OwnColumn {sheet} player={me} score={scores[column]} {decimalMark} {onedit} />
    {:else if totalsHidden}
      <WhoIsDone {players} doneSeats={[...shown.doneSeats, seat]} />
    {:else}
      {@render standings()}
    {/if}
  </div>
  <div class={['bar', { isSettling }]} data-tone={toneOf(me)}>
    <p>
      <span class="eyebrow" id="total">Your total</span>
      <output aria-labelledby="total" class={{ totalsHidden }}>
        {totalsHidden ? 'Hidden' : formatPoints(scores[column]?.total ?? 0)}
      </output>
    </p>
    <button class={['key', { primary: isEntering }]} onclick={() => setDone(seat, isEntering)}>
      {isEntering ? 'I’m done' : 'My answers'}
    </button>
  </div>
{:else}
  <div class={['flow', { isSettling }]}>
    {#if reveal.isNew}{@render standings()}{/if}
    <SeatPicker {players} takenSeats={shown.takenSeats} {onsit} />
  </div>
{/if}

<style>
  .isSettling {
    pointer-events: none;
  }
  .seat {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 44px;
    margin: calc(-1 * var(--space-1)) 0 calc(-1 * var(--space-half)) var(--space-half);
  }
  h2 {
    color: var(--tone-ink);
    font-size: 1.625rem;
  }
  .seat button {
    flex: none;
    height: 44px;
    padding: 0 var(--space-half) 0 var(--space-2);
    color: var(--accent);
    font-size: var(--text-s);
    font-weight: 600;
  }
  .bar p {
    display: grid;
  }
  .bar button {
    flex: 0 0 150px;
  }
  output {
    color: var(--tone-ink);
    font: 650 2.25rem / 40px var(--serif);
  }
  .totalsHidden {
    color: var(--ink-soft);
    font-size: 1.375rem;
  }
</style>
