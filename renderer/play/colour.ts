const TONES = 12;
/** The players' tones that have a name, by their number. */
const NAMED = ['red', 'blue', 'green', 'yellow', 'purple', 'teal', 'orange', 'pink'];

/** Always the same tone for a game. */
export function toneOfGame(id: string): string {
  const hash = Array.from(id).reduce((all, letter) => all + letter.charCodeAt(0), 0);
  return `seat-${1 + (hash % TONES)}`;
}

/** Colours that no tone has, since white does not read on them or they are too dark. */
const SHADES = { white: /^(white|w.?$)/, black: /^(black|b.?$)/, yellow: /^yellow/ };

/** A role or piece that is named after a colour gets that one. `index` is its place among its like. */
export function lookOf(name: string, index: number): { tone: string; shade: string | undefined } {
  const lower = name.toLowerCase();
  const named = NAMED.findIndex((colour) => lower.startsWith(colour));
  const usual = lower.startsWith('x') ? 0 : /^o(player)?$/.test(lower) ? 1 : index % TONES;
  const shade = Object.entries(SHADES).find(([, pattern]) => pattern.test(lower))?.[0];
  return { tone: `seat-${1 + (named < 0 ? usual : named)}`, shade };
}
