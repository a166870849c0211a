// Which plays are looked at. A filter travels in the route, so that it is still there on the way back.

/** What the user chooses. */
export interface PlayFilter {
  game?: string;
  /** All of them took part. Figures about "the player" are about the first. */
  players?: string[];
  from?: string;
  to?: string;
  location?: string;
  /** How many played. */
  count?: number;
  deck?: string;
}

export const FIGURE_KINDS = [
  'counted',
  'timed',
  'decided',
  'contests',
  'against-game',
  'won',
  'new',
  'partners',
  'rivals',
] as const;

/** A filter, narrowed to the plays behind one figure. With any of these set, plays that do not count are left out. */
export interface FigureFilter extends PlayFilter {
  /** `partners` and `rivals` are about the first player and the last. */
  only?: (typeof FIGURE_KINDS)[number];
  /** Of the games that have at least this many. */
  least?: number;
  /** These are about the first player's seat, or else about any. */
  role?: string;
  turn?: number;
  category?: string;
  scoreFrom?: number;
  scoreBelow?: number;
  /** Whether the lowest score won. */
  wins?: 'highest' | 'lowest';
  /** A run of plays, by the ids of its ends. */
  firstPlay?: number;
  lastPlay?: number;
}

const CHOSEN = ['game', 'players', 'from', 'to', 'location', 'count', 'deck'];
const TEXTS = ['game', 'from', 'to', 'location', 'deck', 'role', 'category'];
const NUMBERS = ['count', 'least', 'turn', 'scoreFrom', 'scoreBelow', 'firstPlay', 'lastPlay'];

/** Without the narrowing to a figure. */
export function chosenPart(filter: FigureFilter): PlayFilter {
  return Object.fromEntries(entriesOf(filter).filter(([name]) => CHOSEN.includes(name)));
}

export function isNarrowed(filter: FigureFilter): boolean {
  return entriesOf(filter).some(([name]) => !CHOSEN.includes(name));
}

export function isEmptyFilter(filter: FigureFilter): boolean {
  return entriesOf(filter).length === 0;
}

/** Names and values in turn: `['game', 'azul', 'players', '3,7']`. */
export function filterToPath(filter: FigureFilter): string[] {
  return entriesOf(filter).flatMap(([name, value]) => [name, String(value)]);
}

export function filterFromPath(path: readonly string[]): FigureFilter {
  const filter: Record<string, unknown> = {};
  for (let at = 0; at < path.length; at += 2) {
    const [name = '', value = ''] = path.slice(at, at + 2);
    if (name === 'players') filter[name] = value.split(',');
    else if (name === 'only') filter[name] = FIGURE_KINDS.find((kind) => kind === value);
    else if (name === 'wins') filter[name] = value === 'lowest' ? value : 'highest';
    else if (TEXTS.includes(name)) filter[name] = value;
    else if (NUMBERS.includes(name) && Number.isFinite(Number(value))) filter[name] = Number(value);
  }
  return filter;
}

/** An empty choice is none, but a category may have no title. */
function entriesOf(filter: FigureFilter): [string, string | number | string[]][] {
  return (Object.entries(filter) as [string, string | number | string[] | undefined][]).flatMap(
    ([name, value]) =>
      value === undefined || (String(value) === '' && name !== 'category') ? [] : [[name, value]],
  );
}
