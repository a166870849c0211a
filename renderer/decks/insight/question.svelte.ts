/** A need as it is asked for. Its picks are names of choices, so that it follows the deck as that changes. */
export interface Wish {
  atLeast: number;
  picks: string[];
}

/** Kept for the window, so that it is still there after a change to the deck in another view. Null is the opening hand. */
export const question = $state<{ wishes: Wish[]; drawn: number | null }>({
  wishes: [{ atLeast: 1, picks: [] }],
  drawn: null,
});
