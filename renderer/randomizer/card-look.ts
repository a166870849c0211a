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

export function lookOf(types: readonly string[]): { tone: string; emblem?: Icon } {
  const lowerCase = types.map((type) => type.toLowerCase());
  const [tone, emblem] = Object.entries(EMBLEMS).find(([type]) => lowerCase.includes(type)) ?? [
    lowerCase[0] ?? '',
  ];
  return { tone, emblem };
}
