<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import type { Snippet } from 'svelte';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { nameWithCode } from '#shared/collection/card-words.ts';
  import type { CatalogueCard } from '#shared/core/catalogue.ts';
  import CardPicture from '../cards/CardPicture.svelte';
  import { previewOnHover } from '../cards/hover-preview.ts';
  import CardFace from '../ui/CardFace.svelte';

  interface Props {
    card: CatalogueCard;
    game: CardGame | undefined;
    stepper: Snippet;
    onopen: () => void;
  }

  const { card, game, stepper, onopen }: Props = $props();
  const printing = $derived(game?.get(card.id));
</script>

<div role="listitem">
  <div class="face">
    {#if game && printing}
      <CardPicture small {game} card={printing} />
    {:else}
      <CardFace tone="grey" title={card.name} emblem={Archive} band={card.detail} />
    {/if}
    <button
      type="button"
      aria-label="Open {nameWithCode(card)}"
      onclick={onopen}
      {@attach game && printing && previewOnHover(game, printing)}
    ></button>
  </div>
  <span class="soft one-line figures">{game && printing ? game.label(printing) : card.code}</span>
  {@render stepper()}
</div>

<style>
  [role='listitem'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-half);
  }
  .face {
    position: relative;
    grid-column: 1 / -1;
    aspect-ratio: 5 / 7;
    contain: size layout;
  }
  /* It lies over the face, whose text is then no part of its name. */
  button {
    position: absolute;
    inset: 0;
    width: 100%;
    border-radius: var(--radius-l);
  }
  span {
    font-size: var(--text-xs);
  }
</style>
