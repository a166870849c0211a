import type { LibraryItem } from '#shared/calls/library.ts';
import { compareText, listed } from '#shared/core/words.ts';
import type { Context } from '../core/context.ts';
import type { ItemKind } from '../core/feature.ts';
import { refuse } from '../core/refusal.ts';

/** Takes `decks` or `deck`. */
export async function findShelf(context: Context, kind: string): Promise<ItemKind> {
  const shelves = await context.parts('kinds');
  const shelf = shelves.find((candidate) => [kind, `${kind}s`].includes(candidate.kind));
  return (
    shelf ?? refuse('usage', `The library has no “${kind}”. It has ${listed(shelves.map((s) => s.kind))}.`)
  );
}

export function itemsOn(context: Context, shelf: ItemKind): LibraryItem[] {
  return shelf.list(context).sort((a, b) => compareText(a.title, b.title));
}

export function findItem(context: Context, shelf: ItemKind, id: string): LibraryItem {
  const item = shelf.list(context).find((candidate) => candidate.id === id);
  return item ?? refuse('not-found', `The library has no “${id}” among its ${shelf.kind}.`);
}
