<script lang="ts">
  import { counted } from '#shared/core/words.ts';
  import { gamesRoutes } from '#shared/library/game-routes.ts';
  import { describeFit, describeWeight, type ShelfGame } from '#shared/games/shelf.ts';
  import { navigate } from '../../core/navigation.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Cover from '../Cover.svelte';

  interface Props {
    game: ShelfGame;
    among: number;
    remarks: (string | undefined)[];
  }

  const { game, among, remarks }: Props = $props();
  const line = (parts: (string | undefined)[]): string => parts.filter(Boolean).join(' · ');
</script>

<section aria-label="The pick">
  <Cover {game} />
  <div>
    <p class="eyebrow">Picked from {counted(among, 'game')}</p>
    <h2 aria-live="polite">{game.title}</h2>
    <p>{line([...describeFit(game), describeWeight(game.weight)])}</p>
    <p class="soft">{line(remarks)}</p>
    <Button onclick={() => navigate(gamesRoutes.game(game.id))}>Open this game</Button>
  </div>
</section>

<style>
  section {
    --cover: clamp(120px, 14vw, 220px);
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: 16px;
    background: var(--surface);
  }
  div {
    display: grid;
    justify-items: start;
    gap: var(--space-half);
  }
  h2 {
    font-size: clamp(1.375rem, 2.6vw, 2.25rem);
    overflow-wrap: anywhere;
  }
  .soft {
    margin-bottom: var(--space-1);
  }
</style>
