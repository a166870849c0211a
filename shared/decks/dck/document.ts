// The layer below meaning: a .dck file's XML and its <DeckCard> rows as they stand.
import { parseInteger } from '../../core/numbers.ts';
import type { ProblemLog } from '../../core/problem.ts';
import { decodeHead } from '../../core/text.ts';
import { readXml, type XmlDocument } from '../../core/xml/read.ts';
import {
  childrenNamed,
  childText,
  isElement,
  isNamed,
  textOf,
  type XmlElement,
} from '../../core/xml/tree.ts';
import { magicProgramOf } from '../files/magic-dck.ts';

export interface DckRow {
  element: XmlElement;
  line: number | undefined;
  id: string;
  /** Null if the file gives no whole number. */
  quantity: number | null;
  side: string;
  name: string;
}

export interface DckDocument {
  xml: XmlDocument;
  notes: string;
  rows: DckRow[];
}

export function readDckDocument(bytes: Uint8Array, log: ProblemLog): DckDocument | null {
  const head = decodeHead(bytes);
  const program = magicProgramOf(head);
  if (program) {
    const message = `This is a Magic: The Gathering deck from ${program}, not a Lord of the Rings deck.`;
    return log.error('magic-deck', message);
  }
  if (/^\s*[^<\s]/.test(head)) {
    return log.error('not-a-deck', 'This is not an SdA deck, which is XML and begins with <Deck>.', 1);
  }

  const xml = readXml(bytes, log);
  if (!xml) return null;
  const { root, lineOf } = xml;
  const elements = deckCardsIn(root);
  if (!isNamed(root, 'Deck') || (elements.length === 0 && !isEmptyDeck(root))) {
    const message = 'This is not an SdA deck, which has <DeckCard> entries inside <Deck> and <Cards>.';
    return log.error('not-a-deck', message, lineOf(root));
  }
  const notes = childrenNamed(root, 'DeckNotes').map(textOf).join('\n');
  return { xml, notes, rows: elements.map((element) => readRow(element, xml)) };
}

/** The specification's prose does not mention <Cards>, so entries directly inside <Deck> count too. */
function deckCardsIn(parent: XmlElement): XmlElement[] {
  return parent.children.filter(isElement).flatMap((child) => {
    if (isNamed(child, 'Cards')) return deckCardsIn(child);
    return isNamed(child, 'DeckCard') ? [child] : [];
  });
}

/** Other programs begin with <deck> too, and their files must not pass for decks without cards. */
function isEmptyDeck(root: XmlElement): boolean {
  const [cards] = childrenNamed(root, 'Cards');
  if (cards) return !cards.children.some(isElement);
  return root.children.filter(isElement).every((child) => isNamed(child, 'DeckNotes'));
}

function readRow(element: XmlElement, { lineOf }: XmlDocument): DckRow {
  const text = (name: string): string => childText(element, name) ?? '';
  return {
    element,
    line: lineOf(element),
    id: text('ID'),
    quantity: parseInteger(text('Quantity')),
    side: text('Side'),
    name: text('Name'),
  };
}
