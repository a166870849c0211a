// Lists of names, a card a line: typed by hand, copied from Gemp's page, or saved by gccg or by us.
import { LONGEST_CARD_LINE } from '../../core/limits.ts';
import type { CardIndex } from '../card-index.ts';
import { CardNames } from './card-names.ts';
import type { Listing, Section } from './listing.ts';
import { readHeading } from './sections.ts';
import { readCardLine } from './text-line.ts';

/** A heading may carry a count, as in `Allies (14)`, `Free Peoples (40+1):` or `Shadow - 30 cards`. */
const HEADING_COUNT = /[\s:-]*(\([\d\s+/]+(cards)?\)|\d+( cards)?)?[\s:]*$/i;

export function looksLikeList(head: string): boolean {
  const lines = head
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  const counted = lines.filter((line) => /^\d{1,2}x?\s+\D|\sx\d$/i.test(line));
  const signs = lines.filter((line) =>
    /^(.{0,8}the one ring|ring.?bearer:|adventure (deck|path)|free peoples)/i.test(line),
  );
  return !/^\s*</.test(head) && (signs.length > 0 || counted.length * 2 > lines.length);
}

export function readTextListing(text: string, cards: CardIndex): Listing {
  const listing: Listing = { notes: [], cards: [], statesBearer: false };
  const lines = text.split('\n');
  let section: Section | undefined;

  for (const [index, written] of lines.entries()) {
    const line = written.trim();
    const [, label = '', value = ''] = /^([^:]{1,30}):\s*(.*)$/s.exec(line) ?? [];
    const addCard = (name: string, where: Section | undefined): void => {
      listing.cards.push(readCardLine(name, index + 1, where, cards));
    };
    if (/^[\s=_*#/`-]*$/.test(line)) continue;
    if (line.length > LONGEST_CARD_LINE) {
      listing.notes.push(line);
      continue;
    }

    const heading = CardNames.of(cards).isName(line) ? null : readHeading(line.replace(HEADING_COUNT, ''));
    const labelled = readHeading(label);
    if (/^(notes?|strategy)\s*(:|$)/i.test(line)) {
      const rest = [value, ...lines.slice(index + 1)].join('\n').replace(/^\n+/, '').trimEnd();
      if (rest) listing.notes.push(rest);
      break;
    } else if (heading) {
      if (heading !== 'type') section = heading === 'draw' ? undefined : heading;
      else if (section !== 'free-peoples' && section !== 'shadow') section = undefined;
      listing.statesBearer ||= heading === 'ring-bearer';
    } else if (/^(deck( ?name)?|name|title)$/i.test(label)) listing.name = value;
    else if (/^(format|author|by|date)$/i.test(label)) listing.notes.push(line);
    else if (/^(#|\/\/)/.test(line)) listing.notes.push(line.replace(/^[#/\s]+/, ''));
    else if (labelled === 'ring-bearer' || labelled === 'ring' || labelled === 'map') {
      addCard(value, labelled);
      listing.statesBearer ||= labelled === 'ring-bearer';
    } else if (isTitle(lines, index, listing)) listing.name = line;
    else {
      addCard(line, section);
      // A heading for one card does not reach past that card.
      if (section === 'ring-bearer' || section === 'ring' || section === 'map') section = undefined;
    }
  }
  return listing;
}

/** Gemp's page begins with the deck's name, which only the line after it gives away. */
function isTitle(
  lines: readonly string[],
  index: number,
  { name, cards, notes, statesBearer }: Listing,
): boolean {
  if (name !== undefined || cards.length > 0 || notes.length > 0 || statesBearer) return false;
  const next = lines.slice(index + 1, index + 6).find((line) => line.trim());
  return /^\s*(format|author|ring-bearer):/i.test(next ?? '');
}
