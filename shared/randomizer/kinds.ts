// The names under which the randomizer's things lie in the library and its Bin.

/** A game's files. The name is the released one, from before the library had games of its own. */
export const PACK_KIND = 'games';
export const SETUP_KIND = 'set-ups';
export const NAMED_SETUP_KIND = 'named-set-ups';

/** The Undo scope of the editor. */
export function packScope(gameId: string): string {
  return `${PACK_KIND}/${gameId}`;
}
