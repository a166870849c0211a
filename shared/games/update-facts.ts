import { type GameExpansion, type GameFacts, NO_FACTS } from '../library/game.ts';
import { knownFacts, titleKey } from './play-log.ts';

/**
 * What an import changes of a game in the library. `before` is what earlier imports said of it. A fact
 * follows the file only while it is unknown or still as it was imported, so the user's corrections stay.
 */
export function updatedFacts(
  own: GameFacts,
  before: Partial<GameFacts>,
  file: GameFacts,
): Partial<GameFacts> {
  const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
  const earlier: GameFacts = { ...NO_FACTS, ...before, title: '' };
  const wanted = {
    ...Object.fromEntries(
      Object.entries(knownFacts(file)).filter(([name]) =>
        isSame(own[name as keyof GameFacts], earlier[name as keyof GameFacts]),
      ),
    ),
    tags: [...new Set([...own.tags, ...file.tags.filter((tag) => !earlier.tags.includes(tag))])],
    expansions: updatedExpansions(own.expansions, earlier.expansions, file.expansions),
  };
  return Object.fromEntries(
    Object.entries(wanted).filter(([name, value]) => !isSame(own[name as keyof GameFacts], value)),
  );
}

/** What the imports have said so far, once this file is among them. */
export function factsSoFar(before: Partial<GameFacts>, file: GameFacts): Partial<GameFacts> {
  return {
    ...before,
    ...knownFacts(file),
    tags: [...new Set([...(before.tags ?? []), ...file.tags])],
    expansions: [...byTitle([...(before.expansions ?? []), ...file.expansions]).values()],
  };
}

function updatedExpansions(
  own: GameExpansion[],
  before: GameExpansion[],
  file: GameExpansion[],
): GameExpansion[] {
  const [kept, earlier] = [byTitle(own), byTitle(before)];
  for (const [key, expansion] of byTitle(file)) {
    const [mine, was] = [kept.get(key), earlier.get(key)];
    if (mine?.isOwned === was?.isOwned) kept.set(key, expansion);
  }
  return [...kept.values()];
}

function byTitle(expansions: GameExpansion[]): Map<string, GameExpansion> {
  return new Map(expansions.map((expansion) => [titleKey(expansion.title), expansion]));
}
