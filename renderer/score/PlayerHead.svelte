<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import X from '@lucide/svelte/icons/x';
  import { nameOfPlayer, type SheetPlayer } from '#shared/score/sheet.ts';
  import IconButton from '../ui/IconButton.svelte';
  import { formatPlace, formatPoints } from './wording.ts';

  interface Props {
    player: SheetPlayer;
    total: number;
    place: number | undefined;
    onname: (name: string) => void;
    onremove: (() => void) | undefined;
  }

  const { player, total, place, onname, onremove }: Props = $props();
  const name = $derived(nameOfPlayer(player));
</script>

<div class="player" data-tone="seat-{player.seat}">
  <div class="line">
    <input
      aria-label="Name of player {player.seat}"
      placeholder="Player {player.seat}"
      bind:value={() => player.name, onname}
    />
    {#if onremove}<IconButton small icon={X} label="Remove {name}" onclick={onremove} />{/if}
  </div>
  <div class="line">
    <output class="one-line" aria-label="Total of {name}">{formatPoints(total)}</output>
    {#if place}
      <span class="place">
        {#if place === 1}<Crown size={16} />{/if}{formatPlace(place)}
      </span>
    {/if}
  </div>
</div>

<style>
  .player {
    padding: var(--space-half) var(--space-1);
    border-top: 4px solid var(--tone);
    border-radius: var(--radius);
    background: var(--tone-wash);
  }
  .line,
  .place {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-half);
  }
  input {
    flex: 1;
    min-width: 0;
    height: 28px;
    padding: 0 var(--space-half);
    border: 0;
    border-radius: 4px;
    background: none;
    font-weight: 600;
  }
  input:hover {
    background: var(--hover);
  }
  output {
    padding-left: var(--space-half);
    color: var(--tone-ink);
    font: 650 2.5rem / 1.15 var(--serif);
  }
  .place {
    color: var(--tone-ink);
    font-weight: 600;
  }
</style>
