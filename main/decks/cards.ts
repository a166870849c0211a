import fs from 'node:fs';
import path from 'node:path';
import type { CardIndex } from '#shared/decks/card-index.ts';
import { type CardTables, readCardTables } from '#shared/decks/card-tables.ts';
import { BUNDLED_DIR } from '../core/folders.ts';
import type { Store } from '../store/store.ts';

let index: CardIndex | undefined;

export function cardTables(): CardTables {
  const read = (name: string): string => fs.readFileSync(path.join(BUNDLED_DIR, 'lotr', name), 'utf8');
  return { cards: read('cards.tsv'), errata: read('pc-errata.tsv'), sets: read('sets.tsv') };
}

export function lotrCards(_store: Store): CardIndex {
  return (index ??= readCardTables(cardTables()));
}
