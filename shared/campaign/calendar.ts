import { counted } from '../core/words.ts';
import type { Campaign } from './campaign.ts';
import { fromSeconds, MOMENT, SECONDS, toSeconds } from './notation/moment.ts';
import { valueOf } from './notation/notation.ts';
import type { HouseRules } from './rules.ts';

export function secondsOf(moment: string): number {
  return toSeconds(valueOf(MOMENT, moment));
}

export function momentAt(seconds: number): string {
  return MOMENT.write(fromSeconds(seconds));
}

export function nowOf({ setting }: Campaign): number {
  return secondsOf(setting.clock);
}

/** `14 Harvest 412`. People count days from 1, though the notation counts from 0. */
export function formatDate(seconds: number, { months }: HouseRules): string {
  const { year, month, day } = fromSeconds(seconds);
  return `${day + 1} ${months[month] ?? ''} ${year}`;
}

/** `18:30`, or `18:30:06` between minutes. */
export function formatClock(seconds: number): string {
  const { hour, minute, second } = fromSeconds(seconds);
  return [hour, minute, ...(second ? [second] : [])].map((part) => String(part).padStart(2, '0')).join(':');
}

export function formatMoment(seconds: number, rules: HouseRules): string {
  return `${formatDate(seconds, rules)}, ${formatClock(seconds)}`;
}

/** In its two largest units: `2 days 3 hours`. Up to ten whole rounds are counted as rounds. */
export function formatDuration(seconds: number, { roundSeconds }: HouseRules): string {
  if (seconds > 0 && seconds <= 10 * roundSeconds && seconds % roundSeconds === 0)
    return counted(seconds / roundSeconds, 'round');
  const { hour, minute, second } = fromSeconds(seconds);
  const parts = Object.entries({ day: Math.floor(seconds / SECONDS.day), hour, minute, second });
  const first = parts.findIndex(([, count]) => count > 0);
  const shown = parts.slice(first, first + 2).filter(([, count]) => count > 0);
  return shown.map(([unit, count]) => counted(count, unit)).join(' ') || 'no time';
}
