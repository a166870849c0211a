/** Null is no bound. */
export interface Bounds {
  min: number | null;
  max: number | null;
}

/**
 * One rule of a format, as data. `zones` are ids, and none stands for the whole deck. `cards` are names or ids, each
 * for all its printings. A `search` is as in the search box, and a `column` is a field's key.
 */
export type DeckRule =
  | ({ kind: 'size'; zones: string[] } & Bounds)
  | { kind: 'equal'; zones: string[] }
  /** A number in `column` takes the place of `max` for its card. The cards that `except` finds have no limit. */
  | { kind: 'copies'; max: number | null; column: string; except: string }
  /** `allowed` cards skip the checks of set and ban. */
  | { kind: 'banned' | 'restricted' | 'allowed'; cards: string[] }
  | ({ kind: 'count'; zones: string[]; search: string } & Bounds)
  | ({ kind: 'sum'; zones: string[]; column: string } & Bounds)
  /** No card has a value in `column` that the cards of `zones` lack, as with a commander's colours. */
  | { kind: 'within'; zones: string[]; column: string };
