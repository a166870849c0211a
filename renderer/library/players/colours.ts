import type { Player } from '#shared/library/player.ts';

/** The players' colours, in the order of their tones. */
export const COLOUR_NAMES = [
  'Red',
  'Blue',
  'Green',
  'Yellow',
  'Purple',
  'Teal',
  'Orange',
  'Pink',
  'Olive',
  'Indigo',
  'Jade',
  'Rose',
];

/** A guest without a colour gets the plain tone. */
export function toneOf({ colour }: { colour: number | null }): string {
  return colour === null ? '' : `seat-${colour}`;
}

/** Any of the players' tones, but always the same one for a game. */
export function toneOfGame(name: string): string {
  const hash = Array.from(name).reduce((all, letter) => all + letter.charCodeAt(0), 0);
  return toneOf({ colour: 1 + (hash % COLOUR_NAMES.length) });
}

/** By id. Those who share a name are told apart by their colours: `Alex (Blue)`. */
export function playerLabels(players: readonly Player[]): Map<string, string> {
  const byName = Map.groupBy(players, ({ name }) => name.toLowerCase());
  return new Map(
    players.map(({ id, name, colour }) => {
      const isShared = (byName.get(name.toLowerCase())?.length ?? 0) > 1;
      return [id, isShared ? `${name} (${COLOUR_NAMES[colour - 1] ?? id})` : name];
    }),
  );
}
