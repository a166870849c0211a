// A finished sheet becomes a play in the one log, or completes the play that it was begun for.
import { dateAndTime, type Play, type Seat } from '#shared/library/play.ts';
import { nameKey } from '#shared/library/player.ts';
import { categoriesOf } from '#shared/score/categories.ts';
import { describeUnreadable, unreadableCells } from '#shared/score/checks.ts';
import { isGeneral } from '#shared/score/general.ts';
import { rowsOf } from '#shared/score/rows.ts';
import {
  nameOfPlayer,
  scoresOf,
  type Sheet,
  SHEET_KIND,
  type SheetPlayer,
  withoutSpareRows,
} from '#shared/score/sheet.ts';
import { refuse } from '../core/refusal.ts';
import { findOrAddGame, updateGame } from '../library/games/store.ts';
import { forgetItem } from '../library/items.ts';
import { addPlayer, changePlayer, findPlayer, playersNamed } from '../library/players/store.ts';
import { completePlay } from '../library/plays/results.ts';
import { findPlay } from '../library/plays/store.ts';
import { getSetting, putSetting } from '../store/settings.ts';
import type { Store } from '../store/store.ts';
import { putPlayedSheet } from './played-sheets.ts';
import { deleteSheet, requireSheet } from './sheet-store.ts';

const LAST_FINISHED = 'last-finished-sheet';

/** Returns the play's id. */
export function finishSheet(store: Store, sheetId: string, minutes?: number): string {
  const sheet = withoutSpareRows(requireSheet(store, sheetId));
  const { moduleId, module, expansions, notes } = sheet;
  checkSheet(sheet);
  const play = sheet.playId === null ? undefined : findPlay(store, sheet.playId);
  // Namesakes come last, or a name that was only typed would be taken for theirs.
  const inTurn = sheet.players.toSorted(
    (a, b) => Number(a.isNamesake ?? false) - Number(b.isNamesake ?? false),
  );
  const ids = new Map(inTurn.map((player) => [player, identify(store, player, sheet, play)]));
  const players = sheet.players.map((player) => ({ ...player, playerId: ids.get(player) ?? null }));
  const { date, time } = dateAndTime(sheet.playedAt);
  const playId = completePlay(store, sheet.playId, {
    gameId: gameOf(store, sheet, play),
    date,
    time: play?.time === null ? null : time,
    minutes,
    notes,
    lowestWins: module.lowestWins ?? false,
    // A play from the randomizer has its boxes there, and the sheet's ticks are only its cards.
    expansions: play?.setup && play.expansions.length > 0 ? undefined : expansions,
    setup: play?.setup ?? (sheet.setup ? { cards: [], extras: [], switches: [], text: sheet.setup } : null),
    seats: seatsOf({ ...sheet, players }, play),
  });
  const columns = players.map(({ playerId, answers }) => ({ playerId, answers }));
  putPlayedSheet(store, playId, { moduleId, module, expansions, columns });
  deleteSheet(store, sheetId);
  forgetItem(store, SHEET_KIND, sheetId);
  putSetting(store, LAST_FINISHED, `${sheetId} ${playId}`);
  return playId;
}

/** Known for the latest sheet only, whose result the phones at the table still show. */
export function playOfFinishedSheet(store: Store, sheetId: string): string | undefined {
  const [finished, playId] = getSetting(store, LAST_FINISHED)?.split(' ') ?? [];
  return finished === sheetId ? playId : undefined;
}

function checkSheet(sheet: Sheet): void {
  if (!sheet.module.info.name.trim()) refuse('no-name', 'Give the game a name first.');
  const unreadable = unreadableCells(sheet);
  if (unreadable.length > 0) refuse('not-a-number', describeUnreadable(unreadable));
  const named = sheet.players.filter(
    ({ name, isGuest, isNamesake }) => name.trim() && !isGuest && !isNamesake,
  );
  for (const [first, ...others] of Map.groupBy(named, ({ name }) => nameKey(name)).values()) {
    if (first && others.length > 0 && [first, ...others].some(({ playerId }) => playerId === null))
      refuse(
        'same-name',
        `Two players are called “${first.name.trim()}”. Pick each from the list, or give one another name.`,
      );
  }
}

function gameOf(store: Store, { moduleId, module, gameId }: Sheet, play: Play | undefined): string {
  const byName = (): string => findOrAddGame(store, { title: module.info.name }).id;
  if (!isGeneral(moduleId)) return play?.gameId ?? gameId ?? byName();
  return updateGame(store, gameId ?? byName(), { lowestWins: module.lowestWins ?? false }).id;
}

/** The id of whoever sat here, who is added to the players if they are new. Null for a guest. */
function identify(
  store: Store,
  player: SheetPlayer,
  { isCorrection }: Sheet,
  play: Play | undefined,
): string | null {
  const { playerId, name, colour, isGuest, isNamesake } = player;
  if (isGuest || !name.trim()) return null;
  if (isNamesake) return addPlayer(store, name, colour).id;
  const respelled =
    playerId === null &&
    isCorrection &&
    play?.seats.find((seat) => nameKey(seat.name) === nameKey(name))?.playerId;
  if (respelled) changePlayer(store, respelled, { name });
  const { id } =
    findPlayer(store, playerId ?? (respelled || '')) ??
    playersNamed(store, name)[0] ??
    addPlayer(store, name, colour);
  if (!isCorrection) changePlayer(store, id, { colour });
  return id;
}

function seatsOf(sheet: Sheet, play: Play | undefined): Partial<Seat>[] {
  const { module, expansions, players } = sheet;
  const rows = rowsOf(module, expansions, players.length);
  const scores = scoresOf(sheet);
  // In teams, or together against the game, the totals do not say who won.
  const isRanked = !play || play.outcome === 'competitive' || play.outcome === 'unrecorded';
  return players.map((player, column) => {
    const score = scores[column];
    if (!score || !Number.isFinite(score.total))
      return refuse('too-large', `The total of ${nameOfPlayer(player)} is too large to keep.`);
    return {
      playerId: player.playerId,
      name: nameOfPlayer(player),
      colour: player.colour,
      score: score.total,
      categories: categoriesOf(module, rows, score),
      ...(isRanked && {
        rank: score.place,
        tieBreaker: score.decidedBy ?? '',
        isWinner: score.place === 1 && players.length > 1,
      }),
    };
  });
}
