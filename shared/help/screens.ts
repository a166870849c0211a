import type { Route, Tool } from '../calls/routes.ts';

/** Where in docs/guide each screen is taught: by a word of the route's path, or else by `''`. */
export const SCREEN_HELP: Record<Tool, { '': string } & Record<string, string>> = {
  games: {
    '': 'games.md',
    game: 'games.md#set-up-score-or-log-a-game',
    tonight: 'games.md#choose-what-to-play-tonight',
    import: 'plays.md#bring-in-your-plays',
  },
  randomizer: { '': 'randomizer.md', edit: 'randomizer.md#add-your-own-game' },
  decks: { '': 'decks.md', 'card-game': 'card-games.md#correct-how-a-games-cards-are-read' },
  collection: { '': 'collection.md' },
  scores: { '': 'scores.md', modules: 'scores.md#write-your-own-score-sheet' },
  history: {
    '': 'plays.md',
    log: 'plays.md#log-a-play',
    play: 'plays.md#correct-or-remove-a-play',
    correct: 'plays.md#correct-or-remove-a-play',
    statistics: 'plays.md#read-your-statistics',
    players: 'plays.md#rename-a-player-or-merge-two',
  },
  play: { '': 'play.md', matches: 'play.md#make-a-move' },
  campaign: {
    '': 'campaign.md',
    party: 'campaign.md#run-an-encounter',
    dice: 'campaign.md#roll-dice',
    tables: 'campaign.md#roll-on-a-table',
    treasure: 'campaign.md#hand-out-treasure',
    calendar: 'campaign.md#keep-time-and-a-journal',
    map: 'campaign.md#draw-a-map-and-travel',
    handouts: 'campaign.md#make-a-handout',
    display: 'campaign.md#show-the-players-a-screen',
  },
  library: { '': 'your-data.md', bin: 'your-data.md#take-something-back' },
};

export function helpFor({ tool, path }: Route): string {
  const pages = SCREEN_HELP[tool];
  const view = path.findLast((word) => Object.hasOwn(pages, word)) ?? '';
  return `docs/guide/${pages[view] ?? pages['']}`;
}
