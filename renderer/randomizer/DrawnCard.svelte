<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { ShownCard } from '#shared/randomizer/setup/shown.ts';
  import IconButton from '../ui/IconButton.svelte';
  import GameCardFace from './GameCardFace.svelte';

  interface Props {
    card: ShownCard;
    locked: boolean;
    onlock: (locked: boolean) => void;
    onreplace: () => void;
  }

  const { card, locked, onlock, onreplace }: Props = $props();
</script>

<div class="drawn">
  <div class={['face', { locked }]}>
    <GameCardFace {card} />
  </div>
  <div class="actions">
    <IconButton
      icon={locked ? Lock : LockOpen}
      label="Lock {card.title}"
      aria-pressed={locked}
      onclick={() => onlock(!locked)}
    />
    <IconButton icon={RefreshCw} label="Replace {card.title}" disabled={locked} onclick={onreplace} />
  </div>
</div>

<style>
  .drawn {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-half);
    height: 100%;
  }
  .locked {
    border-radius: 10px;
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  .actions {
    display: flex;
    justify-content: center;
    gap: var(--space-half);
    padding-top: 2px;
  }
</style>
