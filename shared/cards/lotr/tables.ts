import { type FactRow, readFactTable } from '../../core/facts.ts';
import type { CardSet } from '../definition.ts';
import type { LotrCard } from './card.ts';
import type { CardText } from './card-text.ts';
import { LotrGame } from './game.ts';

export interface Additions {
  cards: LotrCard[];
  sets: CardSet[];
}

/** The text of the tables in data/lotr. Main hands these to a window as they are, which is the quickest way. */
export interface CardTables {
  cards: string;
  errata: string;
  sets: string;
  /** What the user's card lists bring. */
  additions?: Additions[];
  /** The JSON of each list's pairs of card id and text. Later pairs outrank earlier ones. */
  texts?: string[];
}

export function readCardTables(tables: CardTables): LotrGame {
  const cards = [...readFactTable(tables.cards), ...readFactTable(tables.errata)].map(toCard);
  const sets = readFactTable(tables.sets).map((row): CardSet => ({
    id: row('set'),
    name: row('name'),
    abbreviation: row('abbreviation'),
    block: row('block'),
  }));
  const { additions = [], texts = [] } = tables;
  return new LotrGame(
    extend(
      cards,
      additions.flatMap((added) => added.cards),
    ),
    extend(
      sets,
      additions.flatMap((added) => added.sets),
    ),
    () => new Map(texts.flatMap((json) => JSON.parse(json) as [string, CardText][])),
  );
}

/** Of two additions with one id the later wins, but neither replaces what we ship. */
function extend<Item extends { id: string }>(bundled: Item[], added: Item[]): Item[] {
  if (added.length === 0) return bundled;
  const byId = new Map(added.map((item) => [item.id, item]));
  for (const { id } of bundled) byId.delete(id);
  return [...bundled, ...byId.values()];
}

function toCard(row: FactRow): LotrCard {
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
    side: row('side') as LotrCard['side'],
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
