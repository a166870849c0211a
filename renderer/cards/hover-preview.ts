import { mount, unmount } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import type { Card } from '#shared/cards/card.ts';
import type { CardGame } from '#shared/cards/card-game.ts';
import HoverPreview from './HoverPreview.svelte';

const DWELL_MS = 350;

/** Shows the card beside an element while the mouse rests on it. The preview takes no clicks. */
export function previewOnHover(game: CardGame, card: Card): Attachment<HTMLElement> {
  return (element) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let shown: Record<string, unknown> | undefined;
    let watching: AbortController | undefined;

    function hide(): void {
      if (timer === undefined) return;
      clearTimeout(timer);
      if (shown) void unmount(shown);
      [timer, shown] = [undefined, undefined];
      watching?.abort();
    }

    function show(): void {
      const props = { game, card, beside: element.getBoundingClientRect() };
      shown = mount(HoverPreview, { target: element.closest('dialog') ?? document.body, props });
    }

    // On a move, and not on entering, which also happens when a list changes under a mouse that lies still.
    function wait({ pointerType, buttons }: PointerEvent): void {
      if (timer !== undefined || pointerType !== 'mouse' || buttons !== 0) return;
      timer = setTimeout(show, DWELL_MS);
      watching = new AbortController();
      const options = { signal: watching.signal, passive: true, capture: true };
      addEventListener('keydown', hide, options);
      for (const type of ['pointerdown', 'wheel']) element.addEventListener(type, hide, options);
      element.addEventListener('pointerleave', hide, { signal: watching.signal });
    }

    // Each keystroke of a search attaches this anew to every row, so all other listeners wait for the mouse.
    element.addEventListener('pointermove', wait, { passive: true });
    return () => {
      element.removeEventListener('pointermove', wait);
      hide();
    };
  };
}
