/** In the order of the rail. */
export const TOOL_NAMES = {
  games: 'Games',
  randomizer: 'Randomizer',
  decks: 'Decks',
  collection: 'Collection',
  scores: 'Scores',
  history: 'History',
  play: 'Play',
  campaign: 'Campaign',
  library: 'Files',
} as const;

export type Tool = keyof typeof TOOL_NAMES;
export const TOOLS = Object.keys(TOOL_NAMES) as Tool[];

/** A place in the app: a tool, and what is open in it, such as `['sheets', '12']`. */
export interface Route {
  tool: Tool;
  path: string[];
}

/** Where something opens. */
export interface Destination {
  route: Route;
  ownWindow: boolean;
}

export function formatRoute({ tool, path }: Route): string {
  return [tool, ...path].map(encodeURIComponent).join('/');
}

export function parseRoute(text: string): Route | null {
  try {
    const [first, ...path] = text.split('/').map(decodeURIComponent);
    const tool = TOOLS.find((known) => known === first);
    return tool ? { tool, path } : null;
  } catch {
    return null; // A stray `%`.
  }
}
