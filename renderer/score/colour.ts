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
