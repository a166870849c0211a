import type { Route, Tool } from '../calls/routes.ts';

/** Where in docs/guide each screen is taught: by a word of the route's path, or else by `''`. */
export const SCREEN_HELP: Record<Tool, { '': string } & Record<string, string>> = {
  games: { '': 'games.md' },
  randomizer: { '': 'randomizer.md' },
  decks: { '': 'decks.md' },
  collection: { '': 'collection.md' },
  scores: { '': 'scores.md' },
  history: { '': 'plays.md' },
  play: { '': 'play.md', matches: 'play.md#make-a-move' },
  campaign: { '': 'campaign.md' },
  library: { '': 'your-data.md', bin: 'your-data.md#take-something-back' },
};

export function helpFor({ tool, path }: Route): string {
  const pages = SCREEN_HELP[tool];
  const view = path.findLast((word) => Object.hasOwn(pages, word)) ?? '';
  return `docs/guide/${pages[view] ?? pages['']}`;
}
