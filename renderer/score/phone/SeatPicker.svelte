<script lang="ts">
  import type { PhoneSeat } from '#shared/calls/phone-page.ts';
  import { toneOf } from '../../library/players/colours.ts';

  interface Props {
    players: PhoneSeat[];
    takenSeats: number[];
    onsit: (seat: number) => void;
  }

  const { players, takenSeats, onsit }: Props = $props();
</script>

<div class="message">
  <h2>Which seat is yours?</h2>
  <p>You fill in your own score, and it goes straight onto the host’s sheet.</p>
</div>
<ul>
  {#each players as player (player.seat)}
    {const isTaken = $derived(takenSeats.includes(player.seat))}
    <li data-tone={toneOf(player)}>
      <button disabled={isTaken} onclick={() => onsit(player.seat)}>
        {player.name}
        {#if isTaken}<span class="soft">Taken</span>{/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: var(--space-1);
  }
  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
    width: 100%;
    min-height: 64px;
    padding: var(--space-1) 20px;
    border-radius: var(--radius-l);
    background: var(--tone);
    box-shadow: var(--shadow);
    color: #fff;
    font: 600 1.375rem / 1.2 var(--serif);
  }
  button:disabled {
    background: var(--tone-wash);
    box-shadow: none;
    color: var(--tone-ink);
  }
  span {
    flex: none;
    font-family: var(--sans);
  }
</style>
