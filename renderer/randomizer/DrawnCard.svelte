<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { ShownCard } from '#shared/randomizer/setup/shown.ts';
  import IconButton from '../ui/IconButton.svelte';
  import GameCardFace from './GameCardFace.svelte';

  interface Props {
    card: ShownCard;
    priceName: string | undefined;
    picture: string | undefined;
    locked: boolean;
    /** It breaks one of the user's rules. */
    isAtFault: boolean;
    onopen: () => void;
    onlock: (locked: boolean) => void;
    onreplace: () => void;
  }

  const { card, priceName, picture, locked, isAtFault, onopen, onlock, onreplace }: Props = $props();
</script>

<div class="drawn">
  <div class={['face', { locked, fault: isAtFault }]}>
    <GameCardFace {card} {priceName} {picture} />
    <button type="button" aria-label="About {card.title}" onclick={onopen}></button>
    {#if isAtFault}<p>Breaks a rule</p>{/if}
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
  .face {
    position: relative;
  }
  .face > button {
    position: absolute;
    inset: 0;
    border-radius: 10px;
  }
  p {
    position: absolute;
    bottom: -2px;
    left: 50%;
    padding: 0 var(--space-1);
    border: 1px solid var(--caution);
    border-radius: 1em;
    background: var(--caution-wash);
    font-size: var(--text-xs);
    font-weight: 600;
    white-space: nowrap;
    translate: -50%;
    pointer-events: none;
  }
  .fault {
    border-radius: 10px;
    outline: 2px dashed var(--caution);
    outline-offset: 2px;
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
  @media (height < 700px) {
    .drawn {
      gap: 0;
    }
    .actions {
      --control: 26px;
      gap: var(--space-1);
      padding-top: var(--space-half);
    }
  }
</style>
