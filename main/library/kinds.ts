import type { LibraryItem } from '#shared/calls/library.ts';
import { compareText, listed } from '#shared/core/words.ts';
import type { Context } from '../core/context.ts';
import type { ItemKind, Removable } from '../core/feature.ts';
import { refuse } from '../core/refusal.ts';

export async function findKind(context: Context, name: string): Promise<ItemKind> {
  return named(await context.parts('kinds'), name);
}

export async function findRemovable(context: Context, name: string): Promise<Removable> {
  return named(await allRemovables(context), name);
}

export async function allRemovables(context: Context): Promise<Removable[]> {
  return (await Promise.all([context.parts('kinds'), context.parts('removables')])).flat();
}

export function itemsOf(context: Context, kind: ItemKind): LibraryItem[] {
  return kind.list(context).sort((a, b) => compareText(a.title, b.title));
}

export function findItem(context: Context, kind: ItemKind, id: string): LibraryItem {
  const item = kind.list(context).find((candidate) => candidate.id === id);
  return item ?? refuse('not-found', `The library has no “${id}” among its ${kind.kind}.`);
}

/** Takes `decks` or `deck`. */
function named<Kind extends Removable>(kinds: readonly Kind[], name: string): Kind {
  return (
    kinds.find(({ kind }) => [name, `${name}s`, `${name}es`].includes(kind)) ??
    refuse(
      'usage',
      `The library has no “${name}”. It has ${listed(
        kinds.map(({ kind }) => kind),
        20,
      )}.`,
    )
  );
}
