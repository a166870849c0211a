<script lang="ts">
  import { counted } from '#shared/core/words.ts';
  import { gamesRoutes } from '#shared/library/game-routes.ts';
  import { describeFit, describeWeight, type ShelfGame } from '#shared/games/shelf.ts';
  import { historyRoutes } from '#shared/library/routes.ts';
  import { navigate } from '../../core/navigation.svelte.ts';
  import { takeOffer } from '../../core/offers.ts';
  import Button from '../../ui/Button.svelte';
  import Cover from '../../library/games/Cover.svelte';
  import { liveOffers } from '../offers.svelte.ts';

  interface Props {
    game: ShelfGame;
    among: number;
    remarks: (string | undefined)[];
    /** Tonight's people, who are seated when the play is logged. */
    playerIds: string[];
  }

  const { game, among, remarks, playerIds }: Props = $props();
  const offers = liveOffers(() => game.id);
  const starts = $derived(
    ['set-up', 'score'].flatMap((use) => offers.value?.find(({ purpose }) => purpose === use) ?? []),
  );
  const line = (parts: (string | undefined)[]): string => parts.filter(Boolean).join(' · ');
</script>

<section aria-label="The pick">
  <Cover {game} />
  <div>
    <p class="eyebrow">Picked from {counted(among, 'game')}</p>
    <h2 aria-live="polite">{game.title}</h2>
    <p>{line([...describeFit(game), describeWeight(game.weight)])}</p>
    <p class="soft">{line(remarks)}</p>
    <span class="starts">
      <Button onclick={() => navigate(gamesRoutes.game(game.id))}>Open the game</Button>
      <Button onclick={() => navigate(historyRoutes.log(game.id, playerIds))}>Log a play</Button>
      {#each starts as offer (offer.purpose)}
        <Button title={offer.detail} onclick={() => takeOffer(offer)}>{offer.title}</Button>
      {/each}
    </span>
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
  .starts {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }
  .soft {
    margin-bottom: var(--space-1);
  }
</style>
