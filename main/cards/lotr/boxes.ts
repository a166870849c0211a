import type { CatalogueBox } from '#shared/core/catalogue.ts';
import { readFactTable } from '#shared/core/facts.ts';
import { slug } from '#shared/core/fold.ts';
import { kept } from '#shared/core/kept.ts';
import { readBundled } from './load.ts';

export function starterBoxes(): CatalogueBox[] {
  const boxes = new Map<string, CatalogueBox>();
  for (const row of readFactTable(readBundled('starter-decks.tsv'))) {
    const isGemp = row('edition') === 'gemp';
    const id = slug(`${row('set')} ${row('deck')} ${isGemp ? 'Gemp' : 'box'}`);
    const name = `${row('deck')} starter${isGemp ? ', as Gemp lists it' : ''}`;
    const box = kept(boxes, id, () => ({ id, name, set: row('set'), cards: [] }));
    box.cards.push({ cardId: row('id'), count: Number(row('quantity')) });
  }
  return [...boxes.values()];
}
