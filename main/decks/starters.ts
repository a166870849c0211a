import fs from 'node:fs';
import path from 'node:path';
import type { CardIndex } from '#shared/decks/card-index.ts';
import { readStarters, type Starter } from '#shared/decks/starters.ts';
import { BUNDLED_DIR } from '../core/folders.ts';

export function starterDecks(cards: CardIndex): Starter[] {
  return readStarters(fs.readFileSync(path.join(BUNDLED_DIR, 'lotr/starter-decks.tsv'), 'utf8'), cards);
}
