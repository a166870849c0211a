import { momentAt, secondsOf } from '#shared/campaign/calendar.ts';
import type { NewRecord } from '#shared/campaign/campaign.ts';
import { spanOf } from '#shared/campaign/effects.ts';
import { LAST_YEAR, SECONDS } from '#shared/campaign/notation/moment.ts';
import { grouped } from '#shared/core/words.ts';
import { refuse } from '../core/refusal.ts';
import type { Draft } from './draft.ts';

/** Returns a sentence for each effect that began or ended. */
export function passTime(draft: Draft, seconds: number): string[] {
  const before = secondsOf(draft.setting.clock);
  const after = before + seconds;
  if (after < 0 || after >= (LAST_YEAR + 1) * SECONDS.year)
    refuse('limit', `The calendar runs from the year 0 to ${grouped(LAST_YEAR)}.`);
  draft.setting.clock = momentAt(after);
  return draft.where('effects').flatMap((effect) => {
    const { start, end } = spanOf(effect);
    if (before < end && end <= after) return `${effect.name} has ended.`;
    return before < start && start <= after ? `${effect.name} has begun.` : [];
  });
}

export function writeInJournal(draft: Draft, entry: Omit<NewRecord<'journal'>, 'at'>): void {
  draft.add('journal', { ...entry, at: draft.setting.clock });
}
