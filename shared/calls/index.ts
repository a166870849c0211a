import type { backupCalls } from './backups.ts';
import type { binCalls } from './bin.ts';
import type { journalCalls } from './journal.ts';
import type { builderCalls } from './builder.ts';
import type { campaignCalls } from './campaign.ts';
import type { collectionCalls } from './collection.ts';
import type { deckCalls } from './decks.ts';
import type { desktopCalls } from './desktop.ts';
import type { gamesCalls } from './games.ts';
import type { historyCalls } from './history.ts';
import type { cardGameCalls } from './cards.ts';
import type { libraryCalls } from './library.ts';
import type { deckListCalls } from './deck-list.ts';
import type { phonesCalls } from './phones.ts';
import type { playCalls } from './play.ts';
import type { randomizerCalls } from './randomizer.ts';
import type { scoreCalls } from './score.ts';
import type { shellCalls } from './shell.ts';

/** Every call, named `feature:verb`. Types only, so that no window loads the validators. */
export type Calls = typeof collectionCalls &
  typeof deckCalls &
  typeof campaignCalls &
  typeof builderCalls &
  typeof gamesCalls &
  typeof historyCalls &
  typeof cardGameCalls &
  typeof binCalls &
  typeof journalCalls &
  typeof libraryCalls &
  typeof backupCalls &
  typeof desktopCalls &
  typeof deckListCalls &
  typeof phonesCalls &
  typeof playCalls &
  typeof randomizerCalls &
  typeof scoreCalls &
  typeof shellCalls;
