// A box front made from a game's name: always the same for that name, and unlike its neighbours.
import { MOTIFS, type CoverShape } from './cover-motifs.ts';

export interface CoverArt {
  sky: string;
  ink: string;
  shapes: { path: string; fill: string }[];
  /** What stands before and after a colon. */
  heading: string;
  subheading: string;
  /** In hundredths of the cover's width. */
  fontSize: number;
}

/** The hues of the sky, of the land and of the light. The lightness of each is fixed, so the title reads on every sky. */
const PALETTES = [
  [255, 215, 80],
  [25, 50, 90],
  [165, 135, 95],
  [320, 5, 70],
  [215, 180, 60],
  [40, 65, 85],
  [285, 325, 75],
  [150, 120, 65],
  [5, 30, 75],
  [235, 270, 45],
  [195, 155, 90],
] as const;

const SHARE_BY_DAY = 0.4;

export function coverArt(title: string): CoverArt {
  const next = numbersFrom(title.toLowerCase());
  const [skyHue, landHue, lightHue] = PALETTES[Math.floor(next() * PALETTES.length)] ?? PALETTES[0];
  const middleHue = skyHue + shortWay(skyHue, landHue) / 2;
  const colours: Record<CoverShape[0] | 'sky' | 'ink', string> =
    next() < SHARE_BY_DAY
      ? {
          sky: `oklch(0.85 0.075 ${landHue})`,
          ink: `oklch(0.27 0.07 ${skyHue})`,
          light: `oklch(0.975 0.04 ${lightHue})`,
          far: `oklch(0.7 0.11 ${landHue})`,
          middle: `oklch(0.56 0.12 ${middleHue})`,
          near: `oklch(0.36 0.08 ${skyHue})`,
        }
      : {
          sky: `oklch(0.42 0.11 ${skyHue})`,
          ink: '#fff6e2',
          light: `oklch(0.87 0.12 ${lightHue})`,
          far: `oklch(0.69 0.12 ${landHue})`,
          middle: `oklch(0.55 0.12 ${middleHue})`,
          near: `oklch(0.28 0.06 ${skyHue})`,
        };
  const motif = MOTIFS[Math.floor(next() * MOTIFS.length)];
  const [, heading = title, subheading = ''] = /^(.+?)(?::| –| -) (.+)$/.exec(title) ?? [];
  const longestWord = Math.max(...heading.split(/[ -]/).map(({ length }) => length));
  return {
    sky: colours.sky,
    ink: colours.ink,
    shapes: (motif?.(next) ?? []).map(([colour, path]) => ({ path, fill: colours[colour] })),
    heading,
    subheading,
    fontSize: Math.max(
      7,
      Math.min(15, 124 / longestWord, (subheading ? 48 : 60) / Math.sqrt(heading.length)),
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
