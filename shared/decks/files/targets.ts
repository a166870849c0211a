/** What a deck can be written as, by the names of `deck convert --to`. */
export const DECK_TARGETS = {
  dck: { name: 'SdA deck', extension: 'dck' },
  dek: { name: 'Lackey deck', extension: 'dek' },
  text: { name: 'Plain text', extension: 'txt' },
  gemp: { name: 'Gemp text', extension: 'txt' },
  csv: { name: 'CSV table', extension: 'csv' },
} as const;

export type DeckTarget = keyof typeof DECK_TARGETS;
export const TARGET_IDS = Object.keys(DECK_TARGETS) as DeckTarget[];

export function targetOfExtension(extension: string): DeckTarget | undefined {
  return TARGET_IDS.find((id) => id === extension || DECK_TARGETS[id].extension === extension);
}
