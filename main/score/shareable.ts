// A sheet on the phones: each guest's own column while it is open, and the result once it is finished.
import { PHONE_LIMITS, type PhoneAnswer, type PhoneContent } from '#shared/calls/phone-page.ts';
import { isGeneral } from '#shared/score/general.ts';
import { decimalMarkOf } from '#shared/score/local-numbers.ts';
import { isInPlay, type ScoreModule } from '#shared/score/module.ts';
import { nameOfPlayer, type Sheet, titleOfSheet } from '#shared/score/sheet.ts';
import type { Context } from '../core/context.ts';
import { refuse } from '../core/refusal.ts';
import type { Shareable, Showing } from '../core/shareable.ts';
import { findGame } from '../library/games/store.ts';
import { findPlay } from '../library/plays/store.ts';
import type { Store } from '../store/store.ts';
import { editSheet } from './edit-sheet.ts';
import { playOfFinishedSheet } from './finish.ts';
import { findSheet } from './sheet-store.ts';

/** A guest who answers the last round opens another, which must end somewhere. */
const MOST_ROUNDS = 500;

export const shareableSheet: Shareable = {
  kind: 'sheet',
  topics: ['sheets', 'players', 'games', 'plays'],
  read: (context, id) => {
    const sheet = findSheet(context.store, id);
    return sheet ? showSheet(context, sheet) : showResult(context.store, id);
  },
};

function showSheet({ store, locale }: Context, sheet: Sheet): Showing {
  const { id, expansions, totalsHidden } = sheet;
  const seats = sheet.players.map((player) => ({
    seat: player.seat,
    name: nameOfPlayer(player),
    colour: player.colour,
  }));
  const contents = new Map<number | null, PhoneContent>();
  let module: ScoreModule | undefined;
  return {
    title: titleOfSheet(sheet),
    seats,
    // From seat to seat, a guest could read every column and add them up.
    keepsSeats: totalsHidden,
    contentFor: (seat) => {
      const only = totalsHidden ? seat : null;
      const content = contents.get(only) ?? {
        kind: 'sheet',
        expansions,
        totalsHidden,
        decimalMark: decimalMarkOf(locale),
        module: (module ??= rulesOf(sheet.module)),
        players: seats.map((one, index) => ({
          ...one,
          answers: (totalsHidden && one.seat !== seat ? undefined : sheet.players[index]?.answers) ?? {},
        })),
      };
      contents.set(only, content);
      return content;
    },
    answer: (answer) => takeAnswer(store, id, answer),
  };
}

/** Without what its file holds beside the scoring. */
function rulesOf({ info: { name }, controls, calcs, lowestWins, tieBreakers }: ScoreModule): ScoreModule {
  const rules = { info: { name }, controls, calcs, lowestWins, tieBreakers };
  return JSON.parse(
    JSON.stringify(rules, (key, value: unknown) => (key === 'unknown' ? undefined : value)),
  ) as ScoreModule;
}

function takeAnswer(store: Store, sheetId: string, { seat, control, row, answer }: PhoneAnswer): void {
  const { moduleId, module, expansions } =
    findSheet(store, sheetId) ?? refuse('refused', 'The sheet has been closed.');
  const found = module.controls[control];
  // The rows of a general sheet never move, and the host may be naming one.
  const isSameRow = isGeneral(moduleId)
    ? control < MOST_ROUNDS
    : found?.title.slice(0, PHONE_LIMITS.rowLength) === row;
  if (!found || found.type === 'label' || !isSameRow || !isInPlay(found, expansions))
    refuse('refused', 'The sheet does not have that row.');
  const fits =
    'values' in found
      ? typeof answer === 'number' && answer < found.values.length
      : typeof answer === 'string';
  if (answer !== null && !fits) refuse('refused', 'The row does not take that answer.');
  editSheet(store, sheetId, { kind: 'answer', seat, control, answer }, `phone ${seat} ${control}`);
}

function showResult(store: Store, sheetId: string): Showing | null {
  const play = findPlay(store, playOfFinishedSheet(store, sheetId) ?? '');
  if (!play) return null;
  const standings = play.seats.map(({ name, colour, score, rank }) => ({
    name,
    colour,
    total: score,
    place: rank,
  }));
  return {
    title: findGame(store, play.gameId)?.title ?? '',
    contentFor: () => ({ kind: 'result', standings }),
  };
}
