import { kindOfPath } from './files.ts';
import { type Found, refuse } from './refusal.ts';

/**
 * Settles an argument that is a library id or a path. The id wins, so that a stray folder called
 * `dominion` changes nothing; `./dominion` names the folder.
 */
export async function fromIdOrPath<T>(
  argument: string,
  shelf: { noun: string; kind: string },
  fromLibrary: (id: string) => T | null | undefined,
  fromPath: (path: string) => Promise<Found<T>>,
): Promise<Found<T>> {
  const value = fromLibrary(argument);
  if (value !== null && value !== undefined) return { value, problems: [] };
  if (await kindOfPath(argument)) return fromPath(argument);
  const message = `“${argument}” is neither a file nor a ${shelf.noun} in the library. See: sideboard list ${shelf.kind}`;
  return refuse('not-found', message);
}
