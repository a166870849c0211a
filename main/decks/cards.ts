import fs from 'node:fs';
import path from 'node:path';
import type { CardIndex } from '#shared/decks/card-index.ts';
import { type CardTables, readCardTables } from '#shared/decks/card-tables.ts';
import { BUNDLED_DIR } from '../core/folders.ts';
import type { Store } from '../store/store.ts';
import { additionsIn, editionOf } from './card-text/list-store.ts';

let bundled: CardIndex | undefined;
let extended: { edition: string; index: CardIndex } | undefined;

function bundledTables(): CardTables {
  const read = (name: string): string => fs.readFileSync(path.join(BUNDLED_DIR, 'lotr', name), 'utf8');
  return { cards: read('cards.tsv'), errata: read('pc-errata.tsv'), sets: read('sets.tsv') };
}

export function cardTables(store: Store): CardTables {
  return { ...bundledTables(), additions: additionsIn(store) };
}

/** The cards that we ship. */
export function bundledCards(): CardIndex {
  return (bundled ??= readCardTables(bundledTables()));
}

/** The cards that we ship, and those that the user's card lists add. */
export function lotrCards(store: Store): CardIndex {
  const edition = editionOf(store, 'cards');
  if (edition === '') return bundledCards();
  if (extended?.edition !== edition) extended = { edition, index: readCardTables(cardTables(store)) };
  return extended.index;
}
