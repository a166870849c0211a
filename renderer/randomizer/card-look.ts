import Anvil from '@lucide/svelte/icons/anvil';
import Beer from '@lucide/svelte/icons/beer';
import Castle from '@lucide/svelte/icons/castle';
import Coins from '@lucide/svelte/icons/coins';
import Flame from '@lucide/svelte/icons/flame';
import Gem from '@lucide/svelte/icons/gem';
import Hourglass from '@lucide/svelte/icons/hourglass';
import MoonStar from '@lucide/svelte/icons/moon-star';
import Shield from '@lucide/svelte/icons/shield';
import Swords from '@lucide/svelte/icons/swords';
import type { Icon } from '../ui/icon.ts';

/** A card with several types takes the first of these, whose name is also its tone. */
const EMBLEMS: Record<string, Icon> = {
  attack: Swords,
  reaction: Shield,
  victory: Castle,
  treasure: Coins,
  night: MoonStar,
  duration: Hourglass,
  reserve: Beer,
  gem: Gem,
  relic: Anvil,
  spell: Flame,
};

/** The other types that have a tone. */
const PLAIN_TYPES = ['action', 'event', 'landmark', 'project', 'way', 'trait', 'prophecy', 'mage', 'nemesis'];

/** Widths in em of the title face, rounded up. */
const LETTER_WIDTHS: [RegExp, number][] = [
  [/[mwMW\u2e80-\uffff]/, 1],
  [/[ijlI.,'’!]/, 0.35],
  [/[frst]/, 0.48],
  [/\p{Lu}/u, 0.76],
];

/** The tone is empty for types that have none. */
export function lookOf(types: readonly string[]): { tone: string; emblem?: Icon } {
  const lowerCase = types.map((type) => type.toLowerCase());
  const [tone, emblem] = Object.entries(EMBLEMS).find(([type]) => lowerCase.includes(type)) ?? [
    PLAIN_TYPES.find((type) => type === lowerCase[0]) ?? '',
  ];
  return { tone, emblem };
}

/** About how wide, in em, the widest part of a title is that cannot be broken. */
export function widestWord(title: string): number {
  const widthOf = (letter: string): number => LETTER_WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 0.62;
  const words = title.split(/ |(?<=-)/);
  return Math.max(...words.map((word) => Array.from(word, widthOf).reduce((sum, width) => sum + width, 0)));
}
