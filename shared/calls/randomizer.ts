import * as z from 'zod';
import type { Game } from '../randomizer/game.ts';
import { CARD_ORDERS, type CardOrder } from '../randomizer/sort.ts';
import { call } from './contract.ts';

export type RandomizerTopic = 'games' | 'draws';

/** What lies on the table for one game. It holds ids alone, so it survives a change of language. */
export interface Table {
  owned: string[];
  cards: string[];
  locked: string[];
  order: CardOrder;
}

export interface GameChoice {
  games: { id: string; title: string }[];
  /** The game asked for, or else the one last used. Null if the library has none. */
  game: Game | null;
}

const inGame = z.object({ gameId: z.string() });
const onCard = inGame.extend({ cardId: z.string() });

export const randomizerCalls = {
  'randomizer:game': call(z.object({ gameId: z.string().optional() })).returns<GameChoice>(),
  'randomizer:table': call(inGame).returns<Table>(),
  'randomizer:set-locale': call(z.object({ locale: z.string().min(2) })).returns(),
  'randomizer:own': call(inGame.extend({ expansions: z.array(z.string()), owned: z.boolean() })).returns(),
  'randomizer:sort': call(inGame.extend({ order: z.enum(CARD_ORDERS) })).returns(),
  'randomizer:draw': call(inGame).returns(),
  'randomizer:lock': call(onCard.extend({ locked: z.boolean() })).returns(),
  'randomizer:replace': call(onCard).returns(),
};
