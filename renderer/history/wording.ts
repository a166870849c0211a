import { kept } from '#shared/core/kept.ts';
import { grouped } from '#shared/core/words.ts';
import type { WinRate } from '#shared/history/statistics/tally.ts';

/** Making a format takes far longer than using it, and a chart names dozens of months. */
const monthFormats = new Map<string, Intl.DateTimeFormat>();

/** Takes `2026-12`. */
export function formatMonth(month: string, options: Intl.DateTimeFormatOptions): string {
  const format = kept(
    monthFormats,
    JSON.stringify(options),
    () => new Intl.DateTimeFormat(undefined, options),
  );
  return format.format(new Date(`${month}-15T12:00`));
}

/** `45 min`, `2 h 5 min`. */
export function formatMinutes(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${grouped(hours)} h`, (rest > 0 || hours === 0) && `${rest} min`]
    .filter(Boolean)
    .join(' ');
}

/** To a tenth while there are few. */
export function formatHours(minutes: number): string {
  return minutes < 600 ? String(Math.round(minutes / 6) / 10) : grouped(Math.round(minutes / 60));
}

export function formatRate({ wins, decided }: WinRate): string {
  return decided === 0 ? '–' : `${Math.round((100 * wins) / decided)}%`;
}

export function formatPlayerCount(count: number): string {
  return count === 1 ? 'Solo' : `${count} players`;
}
