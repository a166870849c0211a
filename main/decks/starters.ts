import fs from 'node:fs';
import path from 'node:path';
import type { CardGame } from '#shared/cards/card-game.ts';
import { isLotr } from '#shared/cards/lotr/game.ts';
import { kept } from '#shared/core/kept.ts';
import { readLotrStarters } from '#shared/decks/lotr/starters.ts';
import { type Starter, startersIn } from '#shared/decks/starters.ts';
import { BUNDLED_DIR } from '../core/folders.ts';

const read = new WeakMap<CardGame, Starter[]>();

export function starterDecks(game: CardGame): Starter[] {
  const table = (): string => fs.readFileSync(path.join(BUNDLED_DIR, 'lotr/starter-decks.tsv'), 'utf8');
  return kept(read, game, () => (isLotr(game) ? readLotrStarters(table(), game) : startersIn(game)));
}
