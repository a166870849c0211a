// Lists of names, a card a line: typed by hand, copied from a forum or a web page, or saved by a program.
import { LONGEST_CARD_LINE } from '../../core/limits.ts';
import type { ProblemLog } from '../../core/problem.ts';
import { layoutOf, zoneOf } from '../layout.ts';
import type { Dialect, Heading } from './dialect.ts';
import { emptyListing, type DeckListing } from './listing.ts';
import { numberedLines, withoutForumMarks } from './text-marks.ts';

/** A heading may carry a count, as in `Allies (14)`, `Free Peoples (40+1):` or `Shadow - 30 cards`. */
const HEADING_COUNT = /[\s:-]*(\([\d\s+/]+(cards)?\)|\d+( cards)?)?[\s:]*$/i;
/** Such as `(Gondor: 4 Cards)`. */
const SUBHEADING = /^[([][^()[\]]*\d\s*cards?[)\]]:?$/i;
const REMARK = /^(?:notes?|strategy|comments?|remarks?)\s*(?:[:–—-]\s*(.*))?$/is;
const LABELLED = /^([^:]{1,30}):\s*(.*)$/s;
const BLANK = /^[\s=_*#/`-]*$/;
/** Where one card ends and another begins: after `x2`, or before `2x`. */
const BETWEEN_CARDS = /(?<=\s[x×]\d{1,2})[\s,;]+|[\s,;]+(?=\d{1,2}[x×]\s)/i;

export function looksLikeList(head: string): boolean {
  const lines = head
    .split(/[\r\n]+/)
    .map((line) => withoutForumMarks(line).trim())
    .filter(Boolean);
  const counted = lines.filter((line) => /^(SB: *)?\d{1,2}x?\s+\D|\sx\d$/i.test(line));
  const signs = lines.filter((line) =>
    /^(.{0,8}the one ring|ring.?bearer:|adventure (deck|path)|free peoples|(deck|sideboard)$)/i.test(line),
  );
  const isOurs = /^Deck: .*\r?\nGame: /.test(head);
  return !/^\s*</.test(head) && (isOurs || signs.length > 0 || counted.length * 2 > lines.length);
}

export function readTextListing(text: string, dialect: Dialect, log: ProblemLog): DeckListing {
  const { game, names } = dialect;
  const listing = emptyListing();
  const written = text.split('\n');
  const lines = written.map((line) => withoutForumMarks(line).trim());
  const numbered = numberedLines(lines);
  const holdsOf = (zone: string | undefined): string => zoneOf(game, zone ?? '').holds;
  let section: string | undefined;
  let isInRemark = false;
  let hasClosingNotes: boolean | undefined;

  for (const [index, line] of lines.entries()) {
    if (BLANK.test(line)) continue;
    if (line.length > LONGEST_CARD_LINE) {
      listing.notes.push(line);
      continue;
    }
    const isName = !line.endsWith(':') && names.isName(line);
    const [, label = '', value = ''] = (isName ? null : LABELLED.exec(line)) ?? [];
    const [heading, remark] = isName ? [] : [headingOf(line, dialect), REMARK.exec(line)];
    const labelled = sectionOf(label ? dialect.readHeading(label) : null);
    const addCards = (cards: string, where: string | undefined): void => {
      const isAfterGap = lines[index - 1] === '';
      for (const card of splitCards(cards, dialect))
        listing.cards.push({ ...dialect.readLine(card, index + 1, where), isAfterGap });
      isInRemark = false;
    };

    if (remark) {
      const isBelowDeck = !remark[1] && listing.sections.has(layoutOf(game).drawZones.at(-1) ?? '');
      if (isBelowDeck && (hasClosingNotes ??= !hasNewZone(lines.slice(index), listing, dialect))) {
        takeClosingNotes(written, index + 1, listing, dialect, log);
        break;
      }
      if (remark[1]) listing.notes.push(remark[1]);
      isInRemark = true;
    } else if (heading) {
      if (heading !== 'subheading') section = heading.section;
      else if (holdsOf(section) !== 'copies' || section === 'starting') section = undefined;
      if (section !== undefined) listing.sections.add(section);
      isInRemark = false;
    } else if (/^(deck( ?name)?|name|title)$/i.test(label)) listing.name = value;
    else if (/^about$/i.test(lines[index - 1] ?? '') && /^name /i.test(line)) listing.name = line.slice(5);
    else if (/^game$/i.test(label) && listing.name !== undefined) continue;
    else if (/^(format|author|by|date)$/i.test(label)) listing.notes.push(line);
    else if (/^(#|\/\/)/.test(line)) listing.notes.push(line.replace(/^[#/\s]+/, ''));
    else if (
      labelled !== undefined &&
      (holdsOf(labelled) === 'one' || labelled === layoutOf(game).leadZone)
    ) {
      addCards(value, labelled);
      listing.sections.add(labelled);
    } else if (isInRemark && !namesACard(line, dialect)) listing.notes.push(line);
    else if (isTitle(lines, index, listing)) listing.name = line;
    else {
      const isOnPath = (): boolean => dialect.readLine(line, 0, section).siteNumber !== undefined;
      addCards(numbered.has(index) && !isOnPath() ? (numbered.get(index) ?? line) : line, section);
      // A heading for one card does not reach past that card.
      if (holdsOf(section) === 'one') section = undefined;
    }
  }
  return listing;
}

export function sectionOf(heading: Heading | null): string | undefined {
  return heading === 'subheading' ? undefined : heading?.section;
}

function headingOf(line: string, dialect: Dialect): Heading | null {
  if (line.length > LONGEST_CARD_LINE) return null;
  if (SUBHEADING.test(line)) return 'subheading';
  const heading = dialect.readHeading(line) ?? dialect.readHeading(line.replace(HEADING_COUNT, ''));
  // `Energy (4)` is four cards where one is called so.
  return heading === 'subheading' && !line.includes(':') && namesACard(line, dialect) ? null : heading;
}

/** Whether a line among prose is a card after all. */
function namesACard(text: string, dialect: Dialect): boolean {
  if (text.length > LONGEST_CARD_LINE) return false;
  const { id, text: name, quantity } = dialect.readLine(text, 0, undefined);
  if (dialect.names.isName(name) || (id !== undefined && (id === name || quantity > 1))) return true;
  return quantity > 1 && dialect.names.match(name) !== null;
}

/** The cards of a line that holds several, or else the line. */
function splitCards(text: string, dialect: Dialect): string[] {
  const parts = text.split(BETWEEN_CARDS);
  return parts.length > 1 && parts.every((part) => namesACard(part, dialect)) ? parts : [text];
}

/** Whether a zone of many cards that the list has not had yet begins in these lines. */
function hasNewZone(lines: readonly string[], { sections }: DeckListing, dialect: Dialect): boolean {
  const unseen = layoutOf(dialect.game).zones.filter(({ id, holds }) => holds !== 'one' && !sections.has(id));
  return lines.some((line) => unseen.some(({ id }) => id === sectionOf(headingOf(line, dialect))));
}

/** Notes below a whole deck run to the end, as they were typed. They may well speak of cards. */
function takeClosingNotes(
  written: readonly string[],
  from: number,
  listing: DeckListing,
  dialect: Dialect,
  log: ProblemLog,
): void {
  const lines = written.slice(from);
  const notes = lines.join('\n').replace(/^\n+/, '').trimEnd();
  if (notes) listing.notes.push(notes);
  // A list that states its name was written by a program, which keeps cards out of the notes.
  const at = listing.name === undefined ? lines.findIndex((line) => namesACard(line.trim(), dialect)) : -1;
  if (at === -1) return;
  const message = `“${lines[at]?.trim()}” stands under the notes, so it is kept there and not in the deck.`;
  log.warn('card-in-notes', message, from + at + 1);
}

/** Gemp's page begins with the deck's name, which only the line after it gives away. */
function isTitle(
  lines: readonly string[],
  index: number,
  { name, cards, notes, sections }: DeckListing,
): boolean {
  if (name !== undefined || cards.length > 0 || notes.length > 0 || sections.size > 0) return false;
  const next = lines.slice(index + 1, index + 6).find(Boolean);
  return /^(format|author|ring-bearer):/i.test(next ?? '');
}
