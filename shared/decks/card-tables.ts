import { type FactRow, readFactTable } from '../core/facts.ts';
import type { Card, CardSet } from './card.ts';
import { CardIndex } from './card-index.ts';

/** The text of the tables in data/lotr. Main hands these to a window as they are, which is the quickest way. */
export interface CardTables {
  cards: string;
  errata: string;
  sets: string;
}

export function readCardTables(tables: CardTables): CardIndex {
  const cards = [...readFactTable(tables.cards), ...readFactTable(tables.errata)].map(toCard);
  const sets = readFactTable(tables.sets).map((row): CardSet => ({ id: row('set'), name: row('name') }));
  return new CardIndex(cards, sets);
}

function toCard(row: FactRow): Card {
  return {
    id: row('id'),
    collectorInfo: row('collector_info'),
    gempId: row('gemp_id'),
    lackeyId: row('lackey_id'),
    set: row('set'),
    rarity: row('rarity'),
    number: Number(row('number')),
    title: row('title'),
    subtitle: row('subtitle'),
    unique: row('unique') !== '0',
    side: row('side') as Card['side'],
    culture: row('culture'),
    type: row('type'),
    race: row('race'),
    itemClass: toList(row('class')).join(', '),
    keywords: toList(row('keywords')),
    phases: toList(row('phases')),
    twilight: toNumber(row('twilight')),
    strength: toNumber(row('strength')),
    vitality: toNumber(row('vitality')),
    resistance: toNumber(row('resistance')),
    signet: row('signet'),
    siteNumber: toNumber(row('site_number')),
    block: row('block'),
    home: row('home'),
    ringBearer: row('ring_bearer') === '1',
    titleKey: row('title_key'),
    printing: row('printing'),
    originalId: row('printing_of') || row('id'),
  };
}

function toList(cell: string): string[] {
  return cell ? cell.split(';') : [];
}

function toNumber(cell: string): number | null {
  return cell ? Number(cell) : null;
}
