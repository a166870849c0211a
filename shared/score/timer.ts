// How long a game has taken. Only starts and pauses are stored, so the timer runs on while the app is closed.

export interface GameTimer {
  /** Milliseconds that were timed before `runningSince`. */
  before: number;
  /** Milliseconds since 1970. Null while it is paused. */
  runningSince: number | null;
}

export const UNSTARTED: GameTimer = { before: 0, runningSince: null };

const MINUTE = 60_000;
/** A sheet that was open for less was begun after the game, and one that was open for more was left lying. */
const LIKELY_MINUTES = { least: 15, most: 12 * 60 };

export function isStarted({ before, runningSince }: GameTimer): boolean {
  return before > 0 || runningSince !== null;
}

export function pausedAt(minutes: number): GameTimer {
  return { before: minutes * MINUTE, runningSince: null };
}

/** In milliseconds. A clock that was set back takes nothing away. */
export function timeTaken({ before, runningSince }: GameTimer, now: number): number {
  return before + Math.max(0, now - (runningSince ?? now));
}

/** Paused if it was running, and else running. */
export function toggled(timer: GameTimer, now: number): GameTimer {
  return { before: timeTaken(timer, now), runningSince: timer.runningSince === null ? now : null };
}

/** The timer's minutes. Without a timer, the time since the game began, if that is a likely length. */
export function minutesPlayed(timer: GameTimer, beganAt: number, now: number): number | undefined {
  if (isStarted(timer)) return Math.max(1, Math.round(timeTaken(timer, now) / MINUTE));
  const minutes = Math.round((now - beganAt) / MINUTE);
  return LIKELY_MINUTES.least <= minutes && minutes <= LIKELY_MINUTES.most ? minutes : undefined;
}

/** `7:05`, or `1:07:05`. */
export function formatTimeTaken(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const twoDigits = (count: number): string => String(count).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}
