/** One rule of a format, as data. */
export interface DeckRule {
  kind: string;
}
