export type Rule =
  | 'unknown-card'
  | 'wrong-zone'
  | 'ring-bearer'
  | 'ring'
  | 'map'
  | 'deck-size'
  | 'equal-sides'
  | 'copies'
  | 'site-count'
  | 'site-block'
  | 'site-numbers'
  | 'shadow-numbers'
  | 'repeated-site'
  | 'legal-sets'
  | 'x-list'
  | 'r-list'
  | 'errata';

export interface Violation {
  rule: Rule;
  message: string;
  /** The ids of the deck's cards that are at fault. None when the fault is that something is lacking. */
  cards: string[];
}

/** A violation that is worded only when it is shown, since the shelf counts far more than anyone reads. */
export interface Fault extends Omit<Violation, 'message'> {
  word: () => string;
}
