import { grouped } from '#shared/core/words.ts';
import type { WinRate } from '#shared/history/statistics/tally.ts';

/** Takes `2026-12`. */
export function formatMonth(month: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(`${month}-15T12:00`).toLocaleDateString(undefined, options);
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
