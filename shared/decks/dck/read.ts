import { sum } from '../../core/numbers.ts';
import { ProblemLog, type Reading, type Source } from '../../core/problem.ts';
import { childText } from '../../core/xml/tree.ts';
import { fullName } from '../../cards/card.ts';
import { type LotrCard, describeCard } from '../../cards/lotr/card.ts';
import type { LotrGame } from '../../cards/lotr/game.ts';
import type { Deck, DeckEntry, UnplacedEntry } from '../deck.ts';
import { fitsZone, zoneOf } from '../layout.ts';
import { type DckDocument, type DckRow, readDckDocument } from './document.ts';
import { type DckZone, hasQuantity, SIDES, zoneOfSide } from './sides.ts';

const MOST_WHEN_REPEATED = 4;

/** A deck's content, with the rows of the file that each part came from. */
export interface DckContent {
  entries: { entry: DeckEntry; rows: DckRow[] }[];
  unplaced: { entry: UnplacedEntry; row: DckRow }[];
}

/** Reads an SdA deck. Whatever SdA would drop or blank is kept as unplaced, with a warning. */
export function readDck({ file, bytes }: Source, game: LotrGame): Reading<Deck> {
  const log = new ProblemLog(file);
  const document = readDckDocument(bytes, log);
  return log.finish(document && toDeck(document, placeRows(document.rows, game, log)));
}

/** What SdA itself would load from the file. The problems are those of `readDck`, which explain the difference. */
export function readDckAsSda(source: Source, game: LotrGame): Reading<Deck> {
  const quiet = new ProblemLog(source.file);
  const { value, problems } = readDck(source, game);
  const document = value && readDckDocument(source.bytes, quiet);
  if (!document) return { value: null, problems };
  const rows = document.rows.filter(({ side }) => Object.values<string>(SIDES).includes(side));
  const { entries } = placeRows(
    rows,
    game,
    quiet,
    (card, zone) => zone === 'site' || fitsZone(game, card, zone),
  );
  return { value: toDeck(document, { entries, unplaced: [] }), problems };
}

export function toDeck({ notes }: DckDocument, { entries, unplaced }: DckContent): Deck {
  return { notes, entries: entries.map(({ entry }) => entry), unplaced: unplaced.map(({ entry }) => entry) };
}

export function placeRows(
  rows: readonly DckRow[],
  game: LotrGame,
  log: ProblemLog,
  fits: (card: LotrCard, zone: DckZone) => boolean = (card, zone) => fitsZone(game, card, zone),
): DckContent {
  const groups = new Map<string, { card: LotrCard; zone: DckZone; rows: DckRow[] }>();
  const firstIn = new Map<DckZone, LotrCard>();
  const unplaced: DckContent['unplaced'] = [];

  for (const row of rows) {
    const card = findCard(row, game, log);
    const zone = zoneOfSide(row.side);
    const setAside = (code: string, reason: string): void => {
      log.warn(code, `${reason} It is kept as unplaced.`, row.line);
      const text = row.name || row.id;
      const quantity = zone && !hasQuantity(zone) ? 1 : (row.quantity ?? 1);
      unplaced.push({
        row,
        entry: { id: card?.id ?? (row.id || null), text, quantity, section: row.side, reason },
      });
    };

    if (!card) {
      const entry = row.name ? `The entry “${row.name}”` : 'An entry';
      setAside('unknown-card', row.id ? `No card has the id ${row.id}.` : `${entry} has no ID.`);
    } else if (!zone) {
      const found = row.side ? `the Side “${row.side}”` : 'no Side';
      setAside('unknown-side', `${label(card)} has ${found}; SdA knows ${Object.values(SIDES).join(', ')}.`);
    } else if (!fits(card, zone)) {
      setAside(
        'wrong-zone',
        `${label(card)}, ${describeCard(card)}, does not belong under ${zoneOf(game, zone).label}.`,
      );
    } else if (hasQuantity(zone) && row.quantity === null && childText(row.element, 'Quantity')) {
      const written = childText(row.element, 'Quantity');
      setAside('bad-quantity', `The Quantity of ${label(card)} is “${written}”, not a whole number.`);
    } else if (zoneOf(game, zone).holds === 'one' && (firstIn.get(zone) ?? card) !== card) {
      setAside('zone-taken', `${label(card)} is a second ${zoneOf(game, zone).label}.`);
    } else {
      if (row.side !== SIDES[zone]) {
        log.warn('side-case', `SdA skips the Side “${row.side}”; it needs “${SIDES[zone]}”.`, row.line);
      }
      if (!firstIn.has(zone)) firstIn.set(zone, card);
      const key = `${zone} ${card.id}`;
      const group = groups.get(key) ?? { card, zone, rows: [] };
      group.rows.push(row);
      groups.set(key, group);
    }
  }

  const entries = [...groups.values()].map(({ card, zone, rows }) => ({
    entry: { zone, id: card.id, quantity: combinedQuantity(card, zone, rows, log) },
    rows,
  }));
  return { entries, unplaced };
}

function findCard({ id, line }: DckRow, game: LotrGame, log: ProblemLog): LotrCard | undefined {
  const card = game.find(id);
  const rarity = /\d([A-Z]+\+?)\d+$/.exec(id.replace(/\s/g, '').toUpperCase())?.[1];
  if (card?.rarity && rarity && rarity !== card.rarity) {
    log.warn('other-rarity', `${id} is read as ${label(card)}, which has that set and number.`, line);
  }
  return card;
}

function combinedQuantity(card: LotrCard, zone: DckZone, rows: readonly DckRow[], log: ProblemLog): number {
  const [first, repeat] = rows;
  if (!first || !hasQuantity(zone)) {
    if (repeat)
      log.warn(
        'repeated-card',
        `${label(card)} is listed ${rows.length} times, and counts once.`,
        repeat.line,
      );
    return 1;
  }
  const quantity = first.quantity ?? 1;
  if (first.quantity === null)
    log.warn('no-quantity', `${label(card)} has no Quantity; 1 is assumed.`, first.line);
  if (!repeat) {
    if (quantity <= 0) log.warn('no-copies', `${label(card)} has a Quantity of ${quantity}.`, first.line);
    return quantity;
  }
  const combined = Math.min(MOST_WHEN_REPEATED, quantity + rows.length - 1);
  const plainSum = sum(rows.map((row) => row.quantity ?? 1));
  const message = `${label(card)} is listed ${rows.length} times. It loads as ${combined}, as in SdA; the quantities add up to ${plainSum}.`;
  log.warn('repeated-card', message, repeat.line);
  return combined;
}

function label(card: LotrCard): string {
  return `${fullName(card)} (${card.id})`;
}
