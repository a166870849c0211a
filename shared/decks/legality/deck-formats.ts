import type { CardGame } from '../../cards/card-game.ts';
import { isLotr } from '../../cards/lotr/game.ts';
import type { DeckRule } from '../../cards/rules.ts';
import { fold } from '../../core/fold.ts';
import { kept } from '../../core/kept.ts';
import { lotrFormats } from '../lotr/formats.ts';
import { readyFormats } from './ready-rules.ts';

/** A way to play a game. The library stores the user's as JSON, so only ever add to it. */
export interface DeckFormat {
  code: string;
  name: string;
  /** A card is in the format if any of its printings is in one of these. Empty for all sets. */
  sets: string[];
  rules: DeckRule[];
  /** The code of the game's format that it was copied from, whose card lists and site path it keeps. */
  basedOn?: string;
  /** Set if it is for decks that are built from opened packs. No other deck is tried against it. */
  isSealed?: boolean;
}

const given = new WeakMap<CardGame, DeckFormat[]>();

/** A game's formats, with the user's in place of those that they edited, and then the user's own. Never none. */
export function formatsOf(game: CardGame, own: readonly DeckFormat[] = []): DeckFormat[] {
  const formats = kept(given, game, () => (isLotr(game) ? lotrFormats(game) : readyFormats(game)));
  return [...new Map([...formats, ...own].map((format) => [format.code, format])).values()];
}

/** By its code or its whole name. */
export function findFormat(formats: readonly DeckFormat[], typed: string): DeckFormat | undefined {
  return (
    formats.find(({ code }) => code === typed) ??
    formats.find(({ code, name }) => [fold(code), fold(name)].includes(fold(typed)))
  );
}
