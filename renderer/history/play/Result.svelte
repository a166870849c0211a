<!-- The players in their places. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import { placeText, seatName, seatsByResult } from '#shared/history/result.ts';
  import type { Play, Seat } from '#shared/library/play.ts';
  import { toneOf } from '../../library/players/colours.ts';
  import { formatPoints } from '../../library/players/points.ts';

  interface Props {
    play: Play;
  }

  const { play }: Props = $props();

  function notesOn({ team, role, deck, isFirst, isNew, tieBreaker, playerId, name }: Seat): string[] {
    return [
      team && (team.length < 3 ? `Team ${team}` : team),
      role,
      deck && `Deck: ${deck.name}`,
      isFirst && 'Went first',
      isNew && 'First time',
      playerId === null && !/^(Guest|Player \d+|)$/.test(name) && 'Guest',
      tieBreaker && `Tie-breaker: ${tieBreaker}`,
    ].filter((note): note is string => Boolean(note));
  }
</script>

<ol aria-label="Result">
  {#each seatsByResult(play) as seat, index (index)}
    {const score = $derived(seat.score === null ? '' : formatPoints(seat.score))}
    <li data-tone={toneOf(seat)} class={{ winner: seat.isWinner }}>
      <span class="place">
        {#if seat.isWinner}<Crown size={16} />{/if}{placeText(seat, play)}
      </span>
      <span class="name one-line">{seatName(seat)}</span>
      {#if score}<span class="score" style:--digits={score.length}>{score}</span>{/if}
      {#each notesOn(seat) as note, at (at)}<small>{note}</small>{/each}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
    gap: var(--space-1);
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    container-type: inline-size;
    padding: 12px var(--space-2);
    border-radius: var(--radius-l);
    background: var(--tone-wash);
    color: var(--tone-ink);
    overflow-wrap: anywhere;
  }
  .winner {
    background: var(--tone);
    box-shadow: var(--shadow);
    color: #fff;
  }
  .place {
    display: flex;
    align-items: center;
    gap: var(--space-half);
    min-height: 1lh;
    font-weight: 600;
  }
  .name {
    font: 600 var(--text-l) / 1.4 var(--serif);
  }
  .score {
    font: 650 min(3rem, 150cqi / var(--digits)) / 3.3rem var(--serif);
  }
</style>
