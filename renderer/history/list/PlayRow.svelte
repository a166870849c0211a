<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import { outcomeText, seatName, seatsByResult } from '#shared/history/result.ts';
  import type { Play } from '#shared/library/play.ts';
  import Cover from '../../library/games/Cover.svelte';
  import { toneOf } from '../../library/players/colours.ts';
  import { formatPoints } from '../../library/players/points.ts';
  import { showPlay, trail } from '../go.ts';
  import type { Named } from '../names.ts';
  import { formatMinutes } from '../wording.ts';

  interface Props {
    play: Play;
    box: Named['box'];
  }

  const MOST_SEATS = 8;

  const { play, box }: Props = $props();
  const day = $derived(new Date(`${play.date}T12:00`));
  const facts = $derived([
    outcomeText(play),
    play.scenario,
    play.location,
    play.minutes ? formatMinutes(play.minutes) : '',
    play.isCounted ? '' : 'Not counted',
  ]);

  function comeBack(row: HTMLElement): void {
    if (trail.playId !== play.id) return;
    trail.playId = undefined;
    row.focus();
  }
</script>

<button type="button" onclick={() => showPlay(play.id)} {@attach comeBack}>
  <span class="day">
    <small class="soft">{day.toLocaleDateString(undefined, { weekday: 'short' })}</small>
    {day.getDate()}
  </span>
  {#if box}<Cover small game={box} />{/if}
  <span class="words">
    <span class="title one-line">{play.gameTitle}</span>
    <span class="soft one-line">{facts.filter(Boolean).join(' · ')}</span>
  </span>
  <span class="seats">
    {#each seatsByResult(play).slice(0, MOST_SEATS) as seat, index (index)}
      <span class={['seat', { winner: seat.isWinner }]} data-tone={toneOf(seat)}>
        {#if seat.isWinner}<Crown size={12} role="img" aria-label="Winner" />{/if}
        <span class="one-line">{seatName(seat)}</span>
        {#if seat.score !== null}<b class="figures">{formatPoints(seat.score)}</b>{/if}
      </span>
    {/each}
    {#if play.seats.length > MOST_SEATS}<span class="soft">
        and {play.seats.length - MOST_SEATS} more
      </span>{/if}
  </span>
</button>

<style>
  button {
    --cover: 40px;
    display: grid;
    grid-template-columns: auto auto minmax(0, 2fr) minmax(0, 3fr);
    align-items: center;
    gap: 12px;
    width: 100%;
    padding: var(--space-1) 12px;
    border-radius: var(--radius-l);
  }
  button:hover {
    background: var(--hover);
  }
  .day {
    display: grid;
    place-content: center;
    width: 28px;
    font: 600 var(--text-l) / 1 var(--serif);
    text-align: center;
  }
  small {
    font: 600 0.625rem / 1.4 var(--sans);
    text-transform: uppercase;
  }
  .words {
    display: grid;
  }
  .title {
    font: 600 1rem / 1.35 var(--serif);
  }
  .seats {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: var(--space-half);
  }
  .seat {
    display: inline-flex;
    align-items: center;
    gap: 5px;
    max-width: 180px;
    padding: 2px 9px;
    border-radius: 12px;
    background: var(--tone-wash);
    color: var(--tone-ink);
    font-size: var(--text-s);
  }
  .winner {
    background: var(--tone);
    color: #fff;
  }
</style>
