import fs from 'node:fs';
import path from 'node:path';
import type { LotrGame } from '#shared/cards/lotr/game.ts';
import { type CardTables, readCardTables } from '#shared/cards/lotr/tables.ts';
import { BUNDLED_DIR } from '../../core/folders.ts';
import type { Store } from '../../store/store.ts';
import { additionsIn, listsEdition, textsIn } from './list-store.ts';

/** Stated here, so that listing the game need not read it. */
export const BUNDLED_PRINTINGS = 3720;

let bundled: LotrGame | undefined;
let extended: { edition: string; game: LotrGame } | undefined;

export function readBundled(name: string): string {
  return fs.readFileSync(path.join(BUNDLED_DIR, 'lotr', name), 'utf8');
}

function bundledTables(): CardTables {
  return {
    cards: readBundled('cards.tsv'),
    errata: readBundled('pc-errata.tsv'),
    sets: readBundled('sets.tsv'),
  };
}

export function cardTables(store: Store): CardTables {
  return { ...bundledTables(), additions: additionsIn(store), texts: textsIn(store) };
}

/** The cards that we ship. */
export function bundledCards(): LotrGame {
  return (bundled ??= readCardTables(bundledTables()));
}

/** The cards that we ship, with the text and the cards that the user's card lists add. */
export function loadLotr(store: Store): LotrGame {
  const edition = listsEdition(store);
  if (edition === '') return bundledCards();
  if (extended?.edition !== edition) extended = { edition, game: readCardTables(cardTables(store)) };
  return extended.game;
}
