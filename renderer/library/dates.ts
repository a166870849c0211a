import { formatDay } from '#shared/core/dates.ts';

/** Takes `2026-12-25`. */
export function formatDate(date: string): string {
  return formatDay(new Date(`${date}T12:00`).getTime());
}
