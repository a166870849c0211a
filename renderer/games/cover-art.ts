// A box front made from a game's name: always the same for that name, and unlike its neighbours.
import { MOTIFS, type Shape } from './cover-motifs.ts';

export interface CoverArt {
  sky: string;
  shapes: { path: string; fill: string }[];
  /** What stands before and after a colon. */
  heading: string;
  subheading: string;
  /** In hundredths of the cover's width. */
  fontSize: number;
}

/** The hues of the sky, of the land and of the light. Cream reads on every sky, whose lightness is fixed. */
const PALETTES = [
  [255, 215, 80],
  [25, 50, 90],
  [165, 135, 95],
  [320, 5, 70],
  [215, 180, 60],
  [45, 70, 100],
  [285, 325, 75],
  [140, 110, 65],
  [5, 30, 75],
  [235, 270, 45],
  [195, 155, 90],
] as const;

export function coverArt(title: string): CoverArt {
  const next = numbersFrom(title.toLowerCase());
  const [skyHue, landHue, lightHue] = PALETTES[Math.floor(next() * PALETTES.length)] ?? PALETTES[0];
  const colours: Record<Shape[0], string> = {
    light: `oklch(0.85 0.12 ${lightHue})`,
    far: `oklch(0.64 0.11 ${landHue})`,
    middle: `oklch(0.5 0.1 ${(skyHue + shortWay(skyHue, landHue) / 2).toFixed()})`,
    near: `oklch(0.26 0.055 ${skyHue})`,
  };
  const motif = MOTIFS[Math.floor(next() * MOTIFS.length)];
  const [, heading = title, subheading = ''] = /^(.+?)(?::| –| -) (.+)$/.exec(title) ?? [];
  const longestWord = Math.max(...heading.split(/[ -]/).map(({ length }) => length));
  return {
    sky: `oklch(0.37 0.085 ${skyHue})`,
    shapes: (motif?.(next) ?? []).map(([colour, path]) => ({ path, fill: colours[colour] })),
    heading,
    subheading,
    fontSize: Math.max(
      7,
      Math.min(16, 132 / longestWord, (subheading ? 48 : 60) / Math.sqrt(heading.length)),
    ),
  };
}

function shortWay(from: number, to: number): number {
  return ((to - from + 540) % 360) - 180;
}

/** Numbers from 0 to 1 that depend on the text alone. Hundreds of covers are made at once, so it must cost next to nothing to seed. */
function numbersFrom(text: string): () => number {
  let state = 0;
  const stir = (value: number): number => {
    state = Math.imul(state ^ (state >>> 15) ^ value, 0x2c1b3c6d) + 0x9e3779b9;
    return ((state ^ (state >>> 13)) >>> 0) / 2 ** 32;
  };
  for (let i = 0; i < text.length; i++) stir(text.charCodeAt(i));
  return () => stir(1);
}
