// What the XML decks of Lackey, Cockatrice and OCTGN have in common: zones that hold cards.
import { isLotr } from '../../cards/lotr/game.ts';
import type { ProblemLog } from '../../core/problem.ts';
import { attribute, type XmlElement } from '../../core/xml/tree.ts';
import type { Dialect } from './dialect.ts';
import { sectionOf } from './text-read.ts';

/** The cards of a zone that the game does not have go to the tray, unless the cards themselves say where they belong. */
export function sectionOfZone(
  zone: XmlElement,
  line: number | undefined,
  dialect: Dialect,
  log: ProblemLog,
): string | undefined {
  const name = attribute(zone, 'name') ?? '';
  const section = sectionOf(dialect.readHeading(name));
  if (isLotr(dialect.game) || (section !== undefined && section !== 'unplaced')) return section;
  if (zone.children.some((child) => typeof child !== 'string'))
    log.warn(
      'unknown-zone',
      `${dialect.game.definition.title} has no zone “${name}”. Its cards are kept as unplaced.`,
      line,
    );
  return 'unplaced';
}
