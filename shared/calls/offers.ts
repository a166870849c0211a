import type { Place, Tool } from './routes.ts';

/** A game, and perhaps one play of it, such as a set-up that waits to be scored. */
export interface OfferSubject {
  gameId: string;
  playId?: string;
}

export interface Offer {
  purpose: 'set-up' | 'score' | 'deck' | 'collection' | 'play' | 'continue';
  /** What it does, such as `Draw a set-up`. */
  title: string;
  detail: string;
  tool: Tool;
  /** A call answers with the place to show. */
  action: Place | { call: string; input: object };
}
