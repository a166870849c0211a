const TONES = 12;
/** The players' tones that have a name, by their number. */
const NAMED = ['red', 'blue', 'green', 'yellow', 'purple', 'teal', 'orange', 'pink'];

/** Always the same tone for a game. */
export function toneOfGame(id: string): string {
  const hash = Array.from(id).reduce((all, letter) => all + letter.charCodeAt(0), 0);
  return `seat-${1 + (hash % TONES)}`;
}

/** A role or piece that is named after a colour gets that one. `index` is its place among its like. */
export function lookOf(name: string, index: number): { tone: string; shade: 'white' | 'black' | undefined } {
  const lower = name.toLowerCase();
  const named = NAMED.findIndex((colour) => lower.startsWith(colour));
  const shade = /^(white|w.?$)/.test(lower) ? 'white' : /^(black|b.?$)/.test(lower) ? 'black' : undefined;
  const usual = lower.startsWith('x') ? 0 : /^o(player)?$/.test(lower) ? 1 : index % TONES;
  return { tone: `seat-${1 + (named < 0 ? usual : named)}`, shade };
}
