import Circle from '@lucide/svelte/icons/circle';
import Flag from '@lucide/svelte/icons/flag';
import Gem from '@lucide/svelte/icons/gem';
import House from '@lucide/svelte/icons/house';
import MapIcon from '@lucide/svelte/icons/map';
import Mountain from '@lucide/svelte/icons/mountain';
import Rocket from '@lucide/svelte/icons/rocket';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import ShieldHalf from '@lucide/svelte/icons/shield-half';
import Skull from '@lucide/svelte/icons/skull';
import Sword from '@lucide/svelte/icons/sword';
import Zap from '@lucide/svelte/icons/zap';
import type { Icon } from '../ui/icon.ts';

const EMBLEMS: [types: RegExp, emblem: Icon][] = [
  [/ally|base|asset/i, House],
  [/artifact|item|resource|energy/i, Gem],
  [/companion|character|creature|personnel|pok.mon|hero|forward|identity|investigator|unit/i, ShieldHalf],
  [/event|instant|sorcery|spell|interrupt|action|operation|summon/i, Zap],
  [/follower|agenda|objective/i, Flag],
  [/map|mission/i, MapIcon],
  [/minion|enemy|monster|dilemma|treachery/i, Skull],
  [/possession|weapon|equipment|hardware/i, Sword],
  [/site|land|location/i, Mountain],
  [/ship|fleet|vehicle/i, Rocket],
  [/\bring\b/i, Circle],
];

export function emblemOf(type: string): Icon {
  return EMBLEMS.find(([types]) => types.test(type))?.[1] ?? ScrollText;
}
