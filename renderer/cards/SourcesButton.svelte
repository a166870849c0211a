<script lang="ts">
  import BookImage from '@lucide/svelte/icons/book-image';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { isLotr } from '#shared/cards/lotr/game.ts';
  import Button from '../ui/Button.svelte';

  interface Props {
    game: CardGame;
    kind?: 'plain' | 'quiet';
  }

  const { game, kind = 'plain' }: Props = $props();
  let isOpen = $state(false);
</script>

<Button {kind} icon={BookImage} onclick={() => (isOpen = true)}>
  {isLotr(game) ? 'Text and pictures…' : 'Pictures…'}
</Button>

{#if isOpen}
  {#await import('./CardSourcesDialog.svelte') then { default: CardSourcesDialog }}
    <CardSourcesDialog gameId={game.id} onclose={() => (isOpen = false)} />
  {/await}
{/if}
