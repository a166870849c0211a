<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { PhoneSeat } from '#shared/calls/phone-page.ts';
  import { toneOf } from '../../library/players/colours.ts';

  interface Props {
    players: PhoneSeat[];
    doneSeats: number[];
  }

  const { players, doneSeats }: Props = $props();
</script>

<div class="message">
  <EyeOff size={40} strokeWidth={1.4} />
  <h2>No peeking</h2>
  <p>The result shows here when the host reveals it.</p>
</div>
<ul aria-label="Who is done">
  {#each players as player (player.seat)}
    <li data-tone={toneOf(player)}>
      <b>{player.name}</b>
      {#if doneSeats.includes(player.seat)}<Check size={18} /><span>Done</span>{:else}<span>
          Counting…
        </span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 6px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 12px var(--space-2);
    border-radius: var(--radius);
    background: var(--tone-wash);
    color: var(--tone-ink);
  }
  b {
    flex: 1;
    font: 600 var(--text-l) var(--serif);
  }
  span {
    flex: none;
  }
</style>
