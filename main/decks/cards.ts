import fs from 'node:fs';
import path from 'node:path';
import { describeCard, fullName, toneOf } from '#shared/decks/card.ts';
import type { CardIndex } from '#shared/decks/card-index.ts';
import { type CardTables, readCardTables } from '#shared/decks/card-tables.ts';
import type { CatalogueSource } from '../core/feature.ts';
import { BUNDLED_DIR } from '../core/folders.ts';

let index: CardIndex | undefined;

export function cardTables(): CardTables {
  const read = (name: string): string => fs.readFileSync(path.join(BUNDLED_DIR, 'lotr', name), 'utf8');
  return { cards: read('cards.tsv'), errata: read('pc-errata.tsv'), sets: read('sets.tsv') };
}

export function lotrCards(): CardIndex {
  return (index ??= readCardTables(cardTables()));
}

export const lotrCatalogue: CatalogueSource = {
  id: 'lotr',
  load: () => ({
    id: 'lotr',
    title: 'The Lord of the Rings TCG',
    sets: [...lotrCards().sets],
    cards: lotrCards().printings.map((card) => ({
      id: card.id,
      name: fullName(card),
      set: card.set,
      detail: describeCard(card),
      tone: toneOf(card),
    })),
  }),
};
