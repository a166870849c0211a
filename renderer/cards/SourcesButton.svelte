<script lang="ts">
  import BookImage from '@lucide/svelte/icons/book-image';
  import { mount, unmount } from 'svelte';
  import type { CardGame } from '#shared/cards/card-game.ts';
  import { isLotr } from '#shared/cards/lotr/game.ts';
  import Button from '../ui/Button.svelte';

  interface Props {
    game: CardGame;
    kind?: 'plain' | 'quiet';
  }

  const { game, kind = 'plain' }: Props = $props();

  /** The dialog is no child of this, since a hint that text is missing goes as soon as the first list arrives. */
  async function open(): Promise<void> {
    const gameId = game.id;
    const { default: CardSourcesDialog } = await import('./CardSourcesDialog.svelte');
    const dialog: Record<string, unknown> = mount(CardSourcesDialog, {
      target: document.body,
      props: { gameId, onclose: () => void unmount(dialog) },
    });
  }
</script>

<Button {kind} icon={BookImage} onclick={open}>
  {isLotr(game) ? 'Text and pictures…' : 'Pictures…'}
</Button>
