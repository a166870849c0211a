<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import Play from '@lucide/svelte/icons/play';
  import type { PackageSummary } from '#shared/calls/play.ts';
  import { playersText } from '#shared/play/wording.ts';
  import Button from '../../ui/Button.svelte';
  import { go, startMatch } from '../go.ts';
  import GameIcon from './GameIcon.svelte';

  interface Props {
    game: PackageSummary;
  }

  const { game }: Props = $props();
  let isStarting = false;

  async function start(): Promise<void> {
    if (isStarting) return;
    isStarting = true;
    await startMatch({ packageId: game.id }).finally(() => (isStarting = false));
  }
</script>

<li>
  <GameIcon {game} size={112} />
  <div class="words">
    <h3 class="one-line" title={game.title}>{game.title}</h3>
    <p class="soft one-line">
      {playersText(game.players)}
      {#if game.newerVersion !== null}· <b>A newer version is available</b>{/if}
    </p>
    <p class="soft blurb">{game.blurb}</p>
    <div class="foot">
      <Button icon={Play} aria-label="Play {game.title}" onclick={start}>Play</Button>
      <Button
        kind="quiet"
        icon={Info}
        aria-label="Details of {game.title}"
        onclick={() => go('games', game.id)}
      >
        Details
      </Button>
    </div>
  </div>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: 152px;
    padding: 12px var(--space-2);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
    /* A whole repository is hundreds of tiles. */
    content-visibility: auto;
  }
  .words {
    display: grid;
    flex: 1;
    grid-template: auto auto 1fr auto / minmax(0, 1fr);
    align-self: stretch;
  }
  h3 {
    font-size: var(--text-l);
    line-height: 1.35;
  }
  b {
    color: var(--accent);
    font-weight: 600;
  }
  .blurb {
    display: -webkit-box;
    align-self: start;
    margin-top: 2px;
    overflow: hidden;
    color: var(--ink);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .foot {
    display: flex;
    gap: var(--space-1);
  }
</style>
