import type { GameDefinition } from '../../cards/definition.ts';
import { fold } from '../../core/fold.ts';
import type { Source } from '../../core/problem.ts';
import { decodeHead } from '../../core/text.ts';
import { kindOfDeckFile } from './kinds.ts';
import { magicProgramOf } from './magic-dck.ts';

type KnownGame = Pick<GameDefinition, 'id' | 'title' | 'family' | 'outsideIds'>;

export interface NamedGame {
  is: (game: KnownGame) => boolean;
  /** What to tell someone whose library has no such game. */
  advice: string;
}

/** The game that a deck's file says it is of, if it says so. */
export function gameNamedIn(source: Source): NamedGame | null {
  const kind = kindOfDeckFile(source);
  const head = decodeHead(source.bytes);
  const first = (pattern: RegExp): string => pattern.exec(head)?.[1]?.replaceAll('&amp;', '&').trim() ?? '';
  const bringIn = (what: string, how: string): string =>
    `This is ${what}, and the library does not have that game yet. Drop ${how} on Sideboard, and then this deck again.`;

  if (kind === 'dck' || kind.startsWith('gemp')) return { is: ({ id }) => id === 'lotr', advice: '' };
  if (kind === 'magic-dck' || kind === 'cod') {
    const what =
      kind === 'cod' ? 'a Cockatrice deck' : `a Magic: The Gathering deck from ${magicProgramOf(head)}`;
    const how = 'Scryfall’s bulk file (scryfall.com/docs/api/bulk-data) or Cockatrice’s cards.xml';
    return { is: ({ family }) => family === 'magic', advice: bringIn(what, how) };
  }
  const name =
    { o8d: first(/\sgame=["']([^"']*)/i), dek: first(/<game>([^<]*)/i) }[kind as string] ??
    first(/^Deck: .*\r?\nGame: (.*)/);
  if (name === '') return null;
  const same = (other: string | undefined): boolean =>
    other !== undefined && squeezed(other) === squeezed(name);
  const [what, how] =
    kind === 'o8d'
      ? ['an OCTGN deck', 'the folder of its OCTGN game']
      : [`a deck of “${name}”`, kind === 'dek' ? 'the folder of its Lackey plugin' : 'its list of cards'];
  return {
    is: ({ id, title, outsideIds }) =>
      [id, title, outsideIds.lackey, outsideIds.lackeyAlias, outsideIds.octgn].some(same),
    advice: bringIn(what, how),
  };
}

function squeezed(name: string): string {
  return fold(name).replaceAll(' ', '');
}
