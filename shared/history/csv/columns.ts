import { fold } from '../../core/fold.ts';
import { decodeHead } from '../../core/text.ts';

/** The first eight are all that Sideboard's first release wrote. In either form, categories follow straight after them. */
export const COLUMNS = {
  play: 'Play',
  date: 'Date',
  game: 'Game',
  player: 'Player',
  rank: 'Place',
  score: 'Total',
  notes: 'Notes',
  setup: 'Set-up',
  isWinner: 'Winner',
  outcome: 'Outcome',
  time: 'Time',
  minutes: 'Minutes',
  location: 'Location',
  isCounted: 'Counted',
  lowestWins: 'Lowest wins',
  scenario: 'Scenario',
  expansions: 'Expansions',
  seat: 'Seat',
  team: 'Team',
  role: 'Role',
  isFirst: 'First player',
  isNew: 'First time',
  deck: 'Deck',
  tieBreaker: 'Tie-breaker',
  isGuest: 'Guest',
  colour: 'Colour',
  playerId: 'Player id',
  deckId: 'Deck id',
  bggId: 'BGG id',
  categories: 'Categories',
  setupIds: 'Set-up ids',
  photos: 'Photos',
  source: 'Play key',
} as const;

export type Column = keyof typeof COLUMNS;

export const RELEASED_COLUMNS = Object.keys(COLUMNS).slice(0, 8) as Column[];

export const LATER_COLUMNS = Object.keys(COLUMNS).slice(8) as Column[];

const TELLING: Column[] = ['play', 'date', 'game', 'player', 'score'];

/** Apart from the reader, so that recognising a file loads no CSV parser. */
export function isHistoryCsv(bytes: Uint8Array): boolean {
  return decodeHead(bytes)
    .split(/\r\n?|\n/, 20)
    .map((line) => line.split(/[,;\t]/).map(fold))
    .some((headings) => TELLING.every((column) => headings.includes(fold(COLUMNS[column]))));
}
