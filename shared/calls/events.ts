import type { Problem } from '../core/problem.ts';
import type { Loss } from './backups.ts';
import type { CampaignTopic } from './campaign.ts';
import type { CommandId } from './commands.ts';
import type { ImportReport } from './library.ts';
import type { CollectionTopic } from './collection.ts';
import type { DeckTopic } from './decks.ts';
import type { GamesTopic } from './games.ts';
import type { HistoryTopic } from './history.ts';
import type { CardGamesTopic } from './cards.ts';
import type { SharingStatus } from './phones.ts';
import type { PlayTopic } from './play.ts';
import type { RandomizerTopic } from './randomizer.ts';
import type { ScoreTopic } from './score.ts';
import type { Route } from './routes.ts';

/** A part of the library that a write can change and a screen can follow. */
export type Topic =
  | 'bin'
  | 'journal'
  | CampaignTopic
  | CollectionTopic
  | DeckTopic
  | GamesTopic
  | HistoryTopic
  | CardGamesTopic
  | PlayTopic
  | RandomizerTopic
  | ScoreTopic;

export interface JobProgress {
  id: number;
  title: string;
  done: number;
  /** Zero while the amount of work is not known yet. */
  total: number;
}

/** What main tells a window unasked. */
export type AppEvent =
  /** `all` when another process wrote, since we cannot know what. */
  | { type: 'changed'; topics: Topic[] | 'all' }
  | { type: 'command'; id: CommandId }
  | { type: 'navigate'; route: Route }
  | { type: 'help'; address: string }
  | { type: 'jobs'; running: JobProgress[] }
  | { type: 'import-report'; report: ImportReport }
  | { type: 'notice'; text?: string; problems?: Problem[] }
  /** Null once nothing listens for phones. */
  | { type: 'phones'; status: SharingStatus | null }
  | { type: 'backup-opened'; file: string }
  | { type: 'loss'; loss: Loss }
  /** `previous` is the backup of what the library held until then. */
  | { type: 'restored'; previous: string };
