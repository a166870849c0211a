import type { GameFile } from '#shared/randomizer/game-file.ts';
import { aeonsEndFiles } from './aeons-end.ts';
import { dominionFiles } from './dominion.ts';

/** `facts` reads a table by its path in the folder of facts. */
export function gameFiles(facts: (name: string) => string): GameFile[] {
  return [
    ...dominionFiles(facts('dominion/expansions.tsv'), facts('dominion/cards.tsv')),
    ...aeonsEndFiles(facts('aeons-end/expansions.tsv'), facts('aeons-end/cards.tsv')),
  ];
}
