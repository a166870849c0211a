// The facts of the games that come with Sideboard. data/README.md gives their source.
import type { GameFacts } from './game.ts';

type BundledFacts = Pick<
  GameFacts,
  'bggId' | 'year' | 'minPlayers' | 'maxPlayers' | 'minutes' | 'weight' | 'isCooperative'
>;
type FactRow = [
  title: string,
  bggId: number,
  year: number,
  least: number,
  most: number,
  minutes: number,
  weight: number,
];

const ROWS: FactRow[] = [
  ['7 Wonders', 68448, 2010, 2, 7, 30, 2.3],
  ['7 Wonders Duel', 173346, 2015, 2, 2, 30, 2.2],
  ['A Feast for Odin', 177736, 2016, 1, 4, 120, 3.8],
  ['Aeon’s End', 191189, 2016, 1, 4, 60, 2.8],
  ['Agricola', 31260, 2007, 1, 5, 150, 3.6],
  ['Ark Nova', 342942, 2021, 1, 4, 150, 3.8],
  ['Azul', 230802, 2017, 2, 4, 45, 1.8],
  ['Brass: Birmingham', 224517, 2018, 2, 4, 120, 3.9],
  ['Carcassonne', 822, 2000, 2, 5, 45, 1.9],
  ['Cascadia', 295947, 2021, 1, 4, 45, 2.1],
  ['Catan', 13, 1995, 3, 4, 120, 2.3],
  ['Caverna', 102794, 2013, 1, 7, 210, 3.8],
  ['Concordia', 124361, 2013, 2, 5, 100, 3.0],
  ['Dominion', 36218, 2008, 2, 4, 30, 2.4],
  ['Everdell', 199792, 2018, 1, 4, 80, 2.8],
  ['Great Western Trail', 193738, 2016, 2, 4, 150, 3.7],
  ['Harmonies', 414317, 2024, 1, 4, 45, 2.0],
  ['Kingdom Builder', 107529, 2011, 2, 4, 45, 2.1],
  ['Kingdomino', 204583, 2016, 2, 4, 15, 1.2],
  ['Legendary', 129437, 2012, 1, 5, 60, 2.4],
  ['Lost Cities', 50, 1999, 2, 2, 30, 1.5],
  ['Lost Ruins of Arnak', 312484, 2020, 1, 4, 120, 2.8],
  ['Puerto Rico', 3076, 2002, 3, 5, 150, 3.3],
  ['Qwixx', 131260, 2012, 2, 5, 15, 1.1],
  ['Root', 237182, 2018, 2, 4, 90, 3.7],
  ['Sagrada', 199561, 2017, 1, 4, 45, 1.9],
  ['Scythe', 169786, 2016, 1, 5, 115, 3.4],
  ['Skull King', 150145, 2013, 2, 6, 30, 1.8],
  ['Smash Up', 122522, 2012, 2, 4, 45, 2.1],
  ['Spirit Island', 162886, 2017, 1, 4, 120, 4.0],
  ['Stone Age', 34635, 2008, 2, 4, 90, 2.5],
  ['Sushi Go!', 133473, 2013, 2, 5, 15, 1.2],
  ['Terraforming Mars', 167791, 2016, 1, 5, 120, 3.2],
  ['The Castles of Burgundy', 84876, 2011, 2, 4, 90, 3.0],
  ['Ticket to Ride', 9209, 2004, 2, 5, 60, 1.9],
  ['Viticulture', 128621, 2013, 2, 6, 90, 2.9],
  ['Wingspan', 266192, 2019, 1, 5, 70, 2.4],
  ['Yahtzee', 2243, 1956, 2, 10, 30, 1.2],
];

const COOPERATIVE = [129437, 162886, 191189];

/** Later editions have BGG numbers of their own, and the same score sheets and set-ups. */
const FIRST_EDITIONS: Partial<Record<number, number>> = { 183394: 128621, 200680: 31260, 209418: 36218 };

export function firstEditionOf(bggId: number | null): number | null {
  return FIRST_EDITIONS[bggId ?? 0] ?? bggId;
}

/** By its BGG number, or by its title if it has none. */
export function bundledFacts(game: Pick<GameFacts, 'title' | 'bggId'>): BundledFacts | undefined {
  const row = ROWS.find(([title, bggId]) =>
    game.bggId === null ? title === game.title : bggId === game.bggId,
  );
  if (!row) return undefined;
  const [, bggId, year, minPlayers, maxPlayers, minutes, weight] = row;
  return { bggId, year, minPlayers, maxPlayers, minutes, weight, isCooperative: COOPERATIVE.includes(bggId) };
}
