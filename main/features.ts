import { campaign } from './campaign/feature.ts';
import { collection } from './collection/feature.ts';
import type { Feature } from './core/feature.ts';
import { builder, deckList, decks } from './decks/feature.ts';
import { desktop } from './desktop/feature.ts';
import { games } from './games/feature.ts';
import { history } from './history/feature.ts';
import { cards } from './cards/feature.ts';
import { backups } from './library/backups/feature.ts';
import { bin, journal, library } from './library/feature.ts';
import { phones } from './phones/feature.ts';
import { play } from './play/feature.ts';
import { randomizer } from './randomizer/feature.ts';
import { score } from './score/feature.ts';

export const FEATURES: readonly Feature[] = [
  library,
  bin,
  journal,
  backups,
  desktop,
  games,
  history,
  cards,
  randomizer,
  decks,
  deckList,
  builder,
  collection,
  score,
  play,
  campaign,
  phones,
];
