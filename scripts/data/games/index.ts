import type { GameFile } from '#shared/randomizer/game-file.ts';
import { aeonsEndFiles } from './aeons-end.ts';
import { dominionFiles } from './dominion.ts';
import { KINGDOM_BUILDER } from './kingdom-builder.ts';
import { LEGENDARY } from './legendary.ts';
import { ROOT } from './root.ts';
import { SMASH_UP } from './smash-up.ts';
import { SPIRIT_ISLAND } from './spirit-island.ts';

/** `facts` reads a table by its path in the folder of facts. */
export function gameFiles(facts: (name: string) => string): GameFile[] {
  return [
    ...dominionFiles(facts('dominion/expansions.tsv'), facts('dominion/cards.tsv')),
    ...aeonsEndFiles(facts('aeons-end/expansions.tsv'), facts('aeons-end/cards.tsv')),
    ...LEGENDARY,
    ...SPIRIT_ISLAND,
    ...ROOT,
    ...KINGDOM_BUILDER,
    ...SMASH_UP,
  ];
}
