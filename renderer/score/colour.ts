import type { Colour } from '#shared/score/module.ts';

// Modules chose their colours for a black screen. These keep the hue, and set a lightness that reads.

/** For text on the page, in either theme. */
export function asInk(colour: Colour | undefined): string | undefined {
  return colour && `light-dark(${withLightness(colour, 0.44)}, ${withLightness(colour, 0.82)})`;
}

/** For a ground under white text. */
export function asFill(colour: Colour | undefined): string | undefined {
  return colour && withLightness(colour, 0.46);
}

function withLightness([red, green, blue]: Colour, lightness: number): string {
  return `oklch(from rgb(${red} ${green} ${blue}) ${lightness} min(c, 0.12) h)`;
}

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

export function toneOf({ colour }: { colour: number }): string {
  return `seat-${colour}`;
}

/** Any of the players' tones, but always the same one for a game. */
export function toneOfGame(name: string): string {
  const hash = Array.from(name).reduce((all, letter) => all + letter.charCodeAt(0), 0);
  return toneOf({ colour: 1 + (hash % COLOUR_NAMES.length) });
}
