<!-- What Sideboard does, for someone who has no games or plays in it yet. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import { call } from '../../core/bridge.ts';
  import { navigate } from '../../core/navigation.svelte.ts';
  import { TOOL_ICONS } from '../../ui/tool-icons.ts';
  import ActionTile from '../ActionTile.svelte';
  import Cover from '../../library/games/Cover.svelte';

  const BOXES = ['Set up', 'Play', 'Score'];

  /** Dominion may have been removed, and then the randomizer opens as it is. */
  async function drawKingdom(): Promise<void> {
    const gameId = 'dominion';
    const isThere = (await call('games:offers', { gameId })).some(({ purpose }) => purpose === 'set-up');
    if (isThere) await call('randomizer:draw', { gameId });
    navigate({ tool: 'randomizer', path: isThere ? [gameId] : [] });
  }
</script>

<section aria-label="Welcome">
  <div class="greeting">
    <div>
      <h2>Welcome to the table</h2>
      <p>
        Sideboard sets up your games, scores them and remembers every play. It needs no account, and works
        offline.
      </p>
    </div>
    <div class="boxes">
      {#each BOXES as title (title)}<Cover game={{ title, cover: null }} />{/each}
    </div>
  </div>
  <div class="starts">
    <ActionTile
      icon={TOOL_ICONS.randomizer}
      title="Draw a kingdom"
      detail="A fair set-up for Dominion, and for other games"
      onclick={drawKingdom}
    />
    <ActionTile
      icon={TOOL_ICONS.scores}
      title="Score a game"
      detail="A sheet that does the sums, for any game"
      onclick={() => navigate({ tool: 'scores', path: [] })}
    />
    <ActionTile
      icon={TOOL_ICONS.decks}
      title="Build a deck"
      detail="Search the cards, and see if it is legal"
      onclick={() => call('decks:create', {})}
    />
    <ActionTile
      icon={FileDown}
      title="Bring in my plays or cards"
      detail="From BG Stats, BoardGameGeek or a spreadsheet"
      onclick={() => call('library:choose', { what: 'files' })}
    />
  </div>
</section>

<style>
  section {
    container-type: inline-size;
    padding: var(--space-3);
    border-radius: 16px;
    background: light-dark(#1d3a2f, #21423a);
    color: #f6efdd;
  }
  .greeting {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    padding: 0 var(--space-1) var(--space-4);
  }
  h2 {
    color: var(--brass);
    font-size: clamp(1.625rem, 3.6cqw, 2.5rem);
  }
  p {
    max-width: 52ch;
    margin-top: var(--space-1);
    font-size: 1rem;
  }
  .boxes {
    --cover: clamp(72px, 10cqw, 120px);
    display: flex;
    padding-right: var(--space-1);
  }
  .boxes > :global(:first-child) {
    transform: translate(10%, 8%) rotate(-9deg);
  }
  .boxes > :global(:last-child) {
    transform: translate(-10%, 8%) rotate(9deg);
  }
  .starts {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 12px;
  }
  .starts > :global(:focus-visible) {
    outline-color: var(--brass);
  }
  @container (width > 1000px) {
    .starts {
      grid-template-columns: 1fr 1fr 1fr 1.2fr;
    }
  }
  @container (width < 600px) {
    .boxes {
      display: none;
    }
  }
  @container (width < 400px) {
    .starts {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
