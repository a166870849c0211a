import type { Destination, Tool } from './routes.ts';

/** A game, and perhaps one play of it, such as a set-up that waits to be scored. */
export interface OfferSubject {
  /** Null asks only for what is in progress, of any game or of none. */
  gameId: string | null;
  playId?: string;
}

/** In the order of a game's page. */
export const PURPOSES = [
  'continue',
  'set-up',
  'score',
  'log',
  'play',
  'deck',
  'collection',
  'history',
  'box',
] as const;

export interface Offer {
  purpose: (typeof PURPOSES)[number];
  /** What it does, such as `Draw a set-up`. For `continue` and `box`, the name of the thing. */
  title: string;
  detail: string;
  tool: Tool;
  /** For `continue`: when it was last worked on. */
  usedAt?: number;
  /** For `box`, whose action turns this over. */
  isOwned?: boolean;
  /** A call answers with the place to show, or with nothing to stay. */
  action: Destination | { call: string; input: object };
}
