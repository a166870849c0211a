// Lists of names, a card a line: typed by hand, copied from a forum or from Gemp's page, or saved by a program.
import { LONGEST_CARD_LINE } from '../../core/limits.ts';
import type { ProblemLog } from '../../core/problem.ts';
import type { CardIndex } from '../card-index.ts';
import { CardNames } from './card-names.ts';
import type { Listing, Section } from './listing.ts';
import { readHeading } from './sections.ts';
import { namesACard, readCardLine, splitCards } from './text-line.ts';
import { numberedLines, withoutForumMarks } from './text-marks.ts';

/** A heading may carry a count, as in `Allies (14)`, `Free Peoples (40+1):` or `Shadow - 30 cards`. */
const HEADING_COUNT = /[\s:-]*(\([\d\s+/]+(cards)?\)|\d+( cards)?)?[\s:]*$/i;
/** Such as `(Gondor: 4 Cards)`. */
const SUBHEADING = /^[([][^()[\]]*\d\s*cards?[)\]]:?$/i;
const REMARK = /^(?:notes?|strategy|comments?|remarks?)\s*(?:[:–—-]\s*(.*))?$/is;
const LABELLED = /^([^:]{1,30}):\s*(.*)$/s;
const BLANK = /^[\s=_*#/`-]*$/;

export function looksLikeList(head: string): boolean {
  const lines = head
    .split(/[\r\n]+/)
    .map((line) => withoutForumMarks(line).trim())
    .filter(Boolean);
  const counted = lines.filter((line) => /^\d{1,2}x?\s+\D|\sx\d$/i.test(line));
  const signs = lines.filter((line) =>
    /^(.{0,8}the one ring|ring.?bearer:|adventure (deck|path)|free peoples)/i.test(line),
  );
  return !/^\s*</.test(head) && (signs.length > 0 || counted.length * 2 > lines.length);
}

export function readTextListing(text: string, cards: CardIndex, log: ProblemLog): Listing {
  const listing: Listing = { notes: [], cards: [], statesBearer: false };
  const written = text.split('\n');
  const lines = written.map((line) => withoutForumMarks(line).trim());
  const numbered = numberedLines(lines);
  const seen = new Set<Section>();
  let section: Section | undefined;
  let isInRemark = false;
  let hasClosingNotes: boolean | undefined;

  for (const [index, line] of lines.entries()) {
    if (BLANK.test(line)) continue;
    if (line.length > LONGEST_CARD_LINE) {
      listing.notes.push(line);
      continue;
    }
    const [, label = '', value = ''] = LABELLED.exec(line) ?? [];
    const [heading, labelled, remark] = [headingOf(line, cards), readHeading(label), REMARK.exec(line)];
    const addCards = (names: string, where: Section | undefined): void => {
      for (const name of splitCards(names, cards))
        listing.cards.push(readCardLine(name, index + 1, where, cards));
      isInRemark = false;
    };

    if (remark) {
      if (!remark[1] && seen.has('shadow') && (hasClosingNotes ??= !hasNewPart(lines, index, seen, cards))) {
        takeClosingNotes(written, index + 1, listing, cards, log);
        break;
      }
      if (remark[1]) listing.notes.push(remark[1]);
      isInRemark = true;
    } else if (heading) {
      if (heading !== 'type') section = heading === 'draw' ? undefined : heading;
      else if (section !== 'free-peoples' && section !== 'shadow') section = undefined;
      if (section) seen.add(section);
      listing.statesBearer ||= heading === 'ring-bearer';
      isInRemark = false;
    } else if (/^(deck( ?name)?|name|title)$/i.test(label)) listing.name = value;
    else if (/^(format|author|by|date)$/i.test(label)) listing.notes.push(line);
    else if (/^(#|\/\/)/.test(line)) listing.notes.push(line.replace(/^[#/\s]+/, ''));
    else if (labelled === 'ring-bearer' || labelled === 'ring' || labelled === 'map') {
      addCards(value, labelled);
      listing.statesBearer ||= labelled === 'ring-bearer';
    } else if (isInRemark && !namesACard(line, cards)) listing.notes.push(line);
    else if (isTitle(lines, index, listing)) listing.name = line;
    else {
      const unnumbered = section === 'site' ? undefined : numbered.get(index);
      addCards(unnumbered !== undefined && !isSite(unnumbered, cards) ? unnumbered : line, section);
      // A heading for one card does not reach past that card.
      if (section === 'ring-bearer' || section === 'ring' || section === 'map') section = undefined;
    }
  }
  return listing;
}

function isSite(name: string, cards: CardIndex): boolean {
  return CardNames.of(cards).isSite(readCardLine(name, 0, undefined, cards).text);
}

function headingOf(line: string, cards: CardIndex): ReturnType<typeof readHeading> {
  if (line.length > LONGEST_CARD_LINE || CardNames.of(cards).isName(line)) return null;
  return SUBHEADING.test(line) ? 'type' : readHeading(line.replace(HEADING_COUNT, ''));
}

/** Whether a part of the deck that the list has not had yet begins further down. */
function hasNewPart(
  lines: readonly string[],
  from: number,
  seen: ReadonlySet<Section>,
  cards: CardIndex,
): boolean {
  return lines.slice(from).some((line) => {
    const heading = headingOf(line, cards);
    return (heading === 'site' || heading === 'free-peoples') && !seen.has(heading);
  });
}

/** Notes below a whole deck run to the end, as they were typed. They may well speak of cards. */
function takeClosingNotes(
  written: readonly string[],
  from: number,
  listing: Listing,
  cards: CardIndex,
  log: ProblemLog,
): void {
  const lines = written.slice(from);
  const notes = lines.join('\n').replace(/^\n+/, '').trimEnd();
  if (notes) listing.notes.push(notes);
  // A list that states its name was written by a program, which keeps cards out of the notes.
  const at = listing.name === undefined ? lines.findIndex((line) => namesACard(line.trim(), cards)) : -1;
  if (at === -1) return;
  const message = `“${lines[at]?.trim()}” stands under the notes, so it is kept there and not in the deck.`;
  log.warn('card-in-notes', message, from + at + 1);
}

/** Gemp's page begins with the deck's name, which only the line after it gives away. */
function isTitle(
  lines: readonly string[],
  index: number,
  { name, cards, notes, statesBearer }: Listing,
): boolean {
  if (name !== undefined || cards.length > 0 || notes.length > 0 || statesBearer) return false;
  const next = lines.slice(index + 1, index + 6).find(Boolean);
  return /^(format|author|ring-bearer):/i.test(next ?? '');
}
