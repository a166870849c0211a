import { hasErrors, type Problem, ProblemLog, warning } from '../../core/problem.ts';
import { decodeHead, encodeText } from '../../core/text.ts';
import {
  childText,
  element,
  isElement,
  isNamed,
  type XmlElement,
  type XmlNode,
} from '../../core/xml/tree.ts';
import { writeXml } from '../../core/xml/write.ts';
import { fullName } from '../../cards/card.ts';
import { isErrata } from '../../cards/lotr/card.ts';
import type { LotrGame } from '../../cards/lotr/game.ts';
import { type Deck, type DeckEntry, fingerprint, unplacedKey } from '../deck.ts';
import { type DckDocument, readDckDocument } from './document.ts';
import { cardElement, plainElement } from './entries.ts';
import { type DckContent, placeRows, toDeck } from './read.ts';
import { DCK_ZONES, hasQuantity, isDckZone, SIDES, zoneOfSide } from './sides.ts';

const DECLARATION = '<?xml version="1.0"?>';
const BLANK = encodeText(
  writeXml(DECLARATION, [element('Deck', [element('DeckNotes', []), element('Cards', [])])]),
);

export interface WrittenDeck {
  bytes: Uint8Array;
  /** What the format cannot hold. */
  problems: Problem[];
}

/** What becomes of each row of the file (null removes it), and the rows to add. */
interface Changes {
  replaced: Map<XmlNode, XmlElement | null>;
  added: XmlElement[];
}

/**
 * Writes a deck as `.dck`. Given the file that it was read from, this changes no more of that file
 * than the user changed: other entries keep their place, their `Name` and whatever we do not know,
 * and an unchanged deck gives the same bytes.
 */
export function writeDck(deck: Deck, game: LotrGame, readFrom?: Uint8Array | null): WrittenDeck {
  const base = readFrom ?? BLANK;
  const log = new ProblemLog('');
  const document = readDckDocument(base, log);
  const before = document && placeRows(document.rows, game, log);
  if (!document || !before || hasErrors(log.problems)) return writeDck(deck, game);

  const { entries, problems } = narrowToDck(deck.entries, before, game);
  const after = { ...deck, entries };
  if (fingerprint(after) === fingerprint(toDeck(document, before))) return { bytes: base, problems };

  const root = applyChanges(document, findChanges(before, after, game), deck.notes);
  const text = writeXml(DECLARATION, [...document.xml.comments, root]);
  return {
    bytes: encodeText(decodeHead(base).includes('\r\n') ? text.replaceAll('\n', '\r\n') : text),
    problems,
  };
}

/** A `.dck` names a card by its collector's info alone, and has no place for a Map. */
function narrowToDck(
  entries: readonly DeckEntry[],
  before: DckContent,
  game: LotrGame,
): { entries: DeckEntry[]; problems: Problem[] } {
  const inFile = new Set(before.entries.map(({ entry }) => keyOf(entry)));
  const narrowed = new Map<string, DeckEntry>();
  const problems: Problem[] = [];
  for (const entry of entries) {
    const card = game.get(entry.id);
    const name = card ? fullName(card) : entry.id;
    if (!isDckZone(entry.zone)) {
      const what = entry.zone === 'map' ? `the Map, ${name}` : `${name} in the maybe-pile`;
      problems.push(warning('not-in-format', `A .dck file has no place for ${what}.`));
      continue;
    }
    const id = card && !inFile.has(keyOf(entry)) ? (game.find(card.collectorInfo)?.id ?? card.id) : entry.id;
    if (card && id !== card.id) {
      const version = isErrata(card) ? 'errata version' : `printing ${card.id}`;
      const message = `A .dck file cannot name the ${version} of ${name}, so it has ${card.collectorInfo}.`;
      problems.push(warning('not-in-format', message));
    }
    const key = keyOf({ ...entry, id });
    const others = hasQuantity(entry.zone) ? (narrowed.get(key)?.quantity ?? 0) : 0;
    narrowed.set(key, { zone: entry.zone, id, quantity: entry.quantity + others });
  }
  return { entries: [...narrowed.values()], problems };
}

function findChanges(before: DckContent, after: Deck, game: LotrGame): Changes {
  const replaced: Changes['replaced'] = new Map();
  const wanted = new Map(after.entries.map((entry) => [keyOf(entry), entry]));
  for (const { entry, rows } of before.entries) {
    const now = wanted.get(keyOf(entry));
    wanted.delete(keyOf(entry));
    if (now?.quantity === entry.quantity) continue;
    // Repeated rows become one, because SdA would not add their quantities up.
    for (const row of rows) replaced.set(row.element, null);
    if (now && rows[0] && isDckZone(now.zone)) {
      const changed = withField(rows[0].element, 'Quantity', String(now.quantity));
      replaced.set(rows[0].element, withField(changed, 'Side', SIDES[now.zone]));
    }
  }

  const stillUnplaced = Map.groupBy(after.unplaced, unplacedKey);
  for (const { entry, row } of before.unplaced) {
    if (!stillUnplaced.get(unplacedKey(entry))?.pop()) replaced.set(row.element, null);
  }

  const added = [...wanted.values()].flatMap(({ id, zone, quantity }) => {
    const card = game.get(id);
    if (!isDckZone(zone)) return [];
    // A card from a list that has since been removed is still part of the deck.
    return card
      ? cardElement(card, zone, quantity)
      : plainElement({ id, text: '', quantity, section: SIDES[zone] });
  });
  return { replaced, added: [...added, ...[...stillUnplaced.values()].flat().map(plainElement)] };
}

function applyChanges(document: DckDocument, { replaced, added }: Changes, notes: string): XmlElement {
  const rewrite = (parent: XmlElement): XmlElement => ({
    ...parent,
    children: parent.children.flatMap((child) => {
      if (replaced.has(child)) return replaced.get(child) ?? [];
      return isElement(child) && isNamed(child, 'Cards') ? rewrite(child) : child;
    }),
  });
  const root = rewrite(document.xml.root);

  let list = root.children.filter(isElement).find((child) => isNamed(child, 'Cards'));
  if (!list && root.children.some((child) => isNamed(child, 'DeckCard'))) list = root;
  if (!list) root.children.push((list = element('Cards', [])));
  for (const [rank, rows] of Map.groupBy(added, sideRank))
    list.children = insertBySide(list.children, rank, rows);

  if (notes !== document.notes) {
    const others = root.children.filter((child) => !isNamed(child, 'DeckNotes'));
    root.children = [element('DeckNotes', notes), ...others];
  }
  return root;
}

/**
 * A new row follows the rows of its own and earlier sides. A Ring-bearer or Ring goes ahead of its
 * side instead, so that it is the one read even if an unplaced rival is still in the file.
 */
function insertBySide(rows: readonly XmlNode[], rank: number, added: readonly XmlElement[]): XmlNode[] {
  const isFirstOfSide = rank <= DCK_ZONES.indexOf('ring');
  const next = rows.findIndex(
    (other) =>
      isElement(other) && isNamed(other, 'DeckCard') && sideRank(other) >= rank + (isFirstOfSide ? 0 : 1),
  );
  const at = next === -1 ? rows.length : next;
  return [...rows.slice(0, at), ...added, ...rows.slice(at)];
}

function sideRank(row: XmlElement): number {
  const zone = zoneOfSide(childText(row, 'Side') ?? '');
  return zone ? DCK_ZONES.indexOf(zone) : DCK_ZONES.length;
}

function withField(row: XmlElement, name: string, text: string): XmlElement {
  const at = row.children.findIndex((child) => isNamed(child, name));
  const field = element(name, text);
  return { ...row, children: at === -1 ? [...row.children, field] : row.children.with(at, field) };
}

function keyOf({ zone, id }: DeckEntry): string {
  return `${zone} ${id}`;
}
