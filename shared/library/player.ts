export const PLAYER_COLOURS = 12;

/** Two players may share a name. */
export interface Player {
  id: string;
  name: string;
  /** From 1 to `PLAYER_COLOURS`. */
  colour: number;
}

/** The Undo scope of renaming and merging players. */
export const PLAYERS_SCOPE = 'players/all';

/** What makes two players' names the same. Accents count, since they tell people apart. */
export function nameKey(name: string): string {
  return name.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();
}
