// A repository on a server: its addresses, and what it answers.
import { ProblemLog, type Reading, type Source } from '../../core/problem.ts';
import { decodeText } from '../../core/text.ts';
import { type Fields, titleFromName } from './package.ts';

/** A game as a repository lists it. A plain list of names tells no more than the name. */
export interface ListedPackage {
  name: string;
  title: string;
  version: number | null;
  players: number | null;
}

/** Takes the repository's own address, that of its `games/`, or that of one game, which is then `name`. */
export function parseAddress(typed: string): { repository: string; name: string | undefined } {
  // GGP.org gives its address with `http://`, which is allowed only for this computer.
  const address = typed
    .trim()
    .replace(/[?#].*/, '')
    .replace(/^http:\/\/(?!(localhost|127\.0\.0\.1|\[::1\])([:/]|$))/i, '');
  const whole = /^[a-z][\w+.-]*:\/\//i.test(address) ? address : `https://${address}`;
  const parts = whole.split('/');
  while (parts.at(-1) === '') parts.pop();
  // The first three parts are the scheme and the host, and at most a name and a version follow `games`.
  const games = parts.lastIndexOf('games');
  if (games < Math.max(3, parts.length - 3)) return { repository: parts.join('/'), name: undefined };
  return { repository: parts.slice(0, games).join('/'), name: parts[games + 1] };
}

export function addressIn(repository: string, ...parts: string[]): string {
  return [repository, ...parts.map(encodeURIComponent)].join('/');
}

/** Reads `games/metadata`, which maps names to metadata, or `games/`, which is a list of names. */
export function readOffers({ file, bytes }: Source): Reading<ListedPackage[]> {
  const log = new ProblemLog(file);
  const listing = parsed(decodeText(bytes));
  if (typeof listing !== 'object' || listing === null)
    return log.finish<ListedPackage[]>(
      log.error('bad-repository', 'The answer is not a repository’s list of games.'),
    );
  const entries: [unknown, unknown][] = Array.isArray(listing)
    ? listing.map((name: unknown) => [name, {}])
    : Object.entries(listing);
  const offers = entries.flatMap(([name, fields]) =>
    isGameName(name) && typeof fields === 'object' ? [[name, offerOf(name, { ...fields })] as const] : [],
  );
  return log.finish([...new Map(offers).values()]);
}

function offerOf(name: string, { gameName, version, numRoles }: Fields): ListedPackage {
  const count = (value: unknown): number | null => (Number.isSafeInteger(value) ? (value as number) : null);
  const title = typeof gameName === 'string' && gameName.trim() ? gameName.trim() : titleFromName(name);
  return { name, title, version: count(version), players: count(numRoles) };
}

/** One part of an address, and no way out of `games/`. */
export function isGameName(name: unknown): name is string {
  return typeof name === 'string' && /^[^\s./\\\p{Cs}][^/\\\p{Cs}]{0,199}$/u.test(name);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
