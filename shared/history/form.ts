// The form that logs or corrects a play, as it is typed.
import type { PlayEntry } from '../calls/history.ts';
import { parseInteger } from '../core/numbers.ts';
import { EMPTY_PLAY, EMPTY_SEAT, type Play, type Seat } from '../library/play.ts';
import { parseScore } from '../library/score-text.ts';
import { winnersByScore } from './result.ts';

export type FormSeat = Omit<PlayEntry['seats'][number], 'score'> & { score: string };

export interface PlayForm extends Omit<PlayEntry, 'minutes' | 'seats'> {
  minutes: string;
  seats: FormSeat[];
  /** Until the user ticks or clears a winner, the scores say who won. */
  areWinnersChosen: boolean;
}

export function formSeat(seat: Seat = EMPTY_SEAT, formerPosition: number | null = null): FormSeat {
  const { playerId, name, score, isWinner, team, role, isFirst, isNew, deck } = seat;
  return {
    playerId,
    name,
    isWinner,
    team,
    role,
    isFirst,
    isNew,
    deck,
    formerPosition,
    isGuest: playerId === null && name !== '',
    isNamesake: false,
    score: String(score ?? ''),
  };
}

/** Guests are not seated again. */
export function newForm(
  game: PlayForm['game'],
  date: string,
  table: readonly Pick<Seat, 'playerId' | 'name'>[],
  location: string,
): PlayForm {
  const { lowestWins, isCounted, scenario, notes } = EMPTY_PLAY;
  const people = table.filter(({ playerId }) => playerId !== null);
  return {
    game,
    date,
    lowestWins,
    isCounted,
    scenario,
    notes,
    location,
    minutes: '',
    outcome: 'competitive',
    expansions: [],
    photos: [],
    seats: people.map(({ playerId, name }) => formSeat({ ...EMPTY_SEAT, playerId, name })),
    areWinnersChosen: false,
  };
}

export function formOf(play: Play): PlayForm {
  const { date, location, outcome, lowestWins, isCounted, expansions, scenario, notes, photos } = play;
  const byScore = winnersByScore(play.seats, outcome, lowestWins);
  return {
    date,
    location,
    outcome,
    lowestWins,
    isCounted,
    expansions,
    scenario,
    notes,
    photos,
    game: { id: play.gameId, title: play.gameTitle },
    minutes: String(play.minutes ?? ''),
    seats: play.seats.map((seat, position) => formSeat(seat, position)),
    areWinnersChosen:
      (outcome === 'competitive' || outcome === 'teams') &&
      play.seats.some(({ isWinner }, position) => isWinner !== byScore[position]),
  };
}

/** A seat with nothing in it is no part of the play. */
export function isBlank({ name, score, role, team, formerPosition }: FormSeat): boolean {
  return formerPosition === null && !(name + score + role + team).trim();
}

/** For each seat. */
export function winnersOf({ seats, outcome, lowestWins, areWinnersChosen }: PlayForm): boolean[] {
  if (areWinnersChosen) return seats.map(({ isWinner }) => isWinner);
  const taken = seats.filter((seat) => !isBlank(seat));
  const scored = taken.map(({ score, team }) => ({ score: parseScore(score), team }));
  const winners = winnersByScore(scored, outcome, lowestWins);
  return seats.map((seat) => winners[taken.indexOf(seat)] ?? false);
}

export function isBadScore(text: string): boolean {
  return text.trim() !== '' && parseScore(text) === null;
}

/** `90`, `1:30`, `1h30` or `1.5 h`. */
export function parseMinutes(text: string): number | null {
  const [, hours, minutes = '0'] =
    /^(\d{1,4}(?:[.,]\d+)?) ?(?::|h[a-z]*) ?(?:([0-5]?\d) ?(?:m[a-z]*)?)?$/i.exec(text.trim()) ?? [];
  if (hours !== undefined) return Math.round(Number(hours.replace(',', '.')) * 60) + Number(minutes);
  const whole = parseInteger(text.replace(/m[a-z]{0,9}\.?\s*$/i, ''));
  return whole !== null && whole >= 0 && whole <= 1_000_000 ? whole : null;
}

/** Why the form cannot be saved, or null if it can. */
export function faultOf({ game, minutes, seats }: PlayForm): string | null {
  if (!game.title.trim()) return 'Say which game it was.';
  if (minutes.trim() && parseMinutes(minutes) === null)
    return `“${minutes}” is no length of time. Type minutes, such as 90, or 1:30.`;
  const seat = seats.find(({ score }) => isBadScore(score));
  return seat
    ? `“${seat.score}” is no score. Type a number without separators, or a sum such as 20+14-3.`
    : null;
}

export function entryOf(form: PlayForm): PlayEntry {
  const winners = winnersOf(form);
  const seats = form.seats.flatMap((seat, position) =>
    isBlank(seat) ? [] : { ...seat, score: parseScore(seat.score), isWinner: winners[position] ?? false },
  );
  return { ...form, minutes: parseMinutes(form.minutes), seats };
}
