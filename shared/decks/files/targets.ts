/** What a deck can be written as, by the names of `deck convert --to`. `for` is the games that it suits. */
export const DECK_TARGETS = {
  dck: { name: 'SdA deck', extension: 'dck', for: 'lotr' },
  dek: { name: 'Lackey deck', extension: 'dek', for: 'all' },
  text: { name: 'Plain text', extension: 'txt', for: 'all' },
  gemp: { name: 'Gemp text', extension: 'txt', for: 'lotr' },
  arena: { name: 'Arena text', extension: 'txt', for: 'others' },
  lackey: { name: 'Lackey text', extension: 'txt', for: 'others' },
  cod: { name: 'Cockatrice deck', extension: 'cod', for: 'others' },
  o8d: { name: 'OCTGN deck', extension: 'o8d', for: 'others' },
  csv: { name: 'CSV table', extension: 'csv', for: 'all' },
} as const;

export type DeckTarget = keyof typeof DECK_TARGETS;
export const TARGET_IDS = Object.keys(DECK_TARGETS) as DeckTarget[];

export function targetsFor(gameId: string): DeckTarget[] {
  return TARGET_IDS.filter((id) => DECK_TARGETS[id].for !== (gameId === 'lotr' ? 'others' : 'lotr'));
}

export function targetOfExtension(extension: string): DeckTarget | undefined {
  return TARGET_IDS.find((id) => id === extension || DECK_TARGETS[id].extension === extension);
}
