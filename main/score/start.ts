// The ways in which a sheet begins. Each returns its id, and gives the same sheet when it is asked twice.
import type { SheetRequest } from '#shared/calls/score.ts';
import type { Play, Seat } from '#shared/library/play.ts';
import { countAnswers } from '#shared/score/answers.ts';
import { generalModule, isGeneral, ROUND_BY_ROUND } from '#shared/score/general.ts';
import type { ScoreModule } from '#shared/score/module.ts';
import { expansionsInSetup } from '#shared/score/setup.ts';
import {
  blankSheet,
  MOST_PLAYERS,
  type NewSheet,
  type Sheet,
  type SheetPlayer,
  withPlayer,
} from '#shared/score/sheet.ts';
import { pausedAt } from '#shared/score/timer.ts';
import { refuse } from '../core/refusal.ts';
import { requireGame } from '../library/games/store.ts';
import { findPlayer } from '../library/players/store.ts';
import { lastTable } from '../library/plays/results.ts';
import { recentPlays, requirePlay } from '../library/plays/store.ts';
import type { Store } from '../store/store.ts';
import { findModule, linkModule, requireModule } from './module-store.ts';
import { findPlayedSheet, lastPlayedModule, type PlayedSheet } from './played-sheets.ts';
import { addSheet, listSheets, updateSheet } from './sheet-store.ts';

type Person = Partial<SheetPlayer>;

export function startSheet(
  store: Store,
  { moduleId, gameId: wanted, playId, players: count, setup = '' }: SheetRequest,
): string {
  const begun = playId === undefined ? undefined : sheetOfPlay(store, playId);
  if (begun) return begun.id;
  if (playId !== undefined && findPlayedSheet(store, playId)) return correctPlay(store, playId);
  const play = playId === undefined ? undefined : requirePlay(store, playId);
  const givenGame = play?.gameId ?? (wanted === undefined ? null : requireGame(store, wanted).id);
  const module = isGeneral(moduleId)
    ? generalModuleFor(store, moduleId, givenGame)
    : requireModule(store, moduleId).module;
  const gameId = givenGame ?? (isGeneral(moduleId) ? null : linkModule(store, moduleId, module));

  const seated = play?.seats.map(personIn) ?? [];
  const people = seated.some(({ name }) => name) ? seated : lastPlayers(store);
  const seats = count ?? (seated.length || people.length || 2);
  const players = seatAll(Array.from({ length: seats }, (_, index) => people[index] ?? {}));
  const sheet = { ...blankSheet(moduleId, module), gameId, players, setup, playedAt: Date.now() };
  if (!play) return addUnlessWaiting(store, sheet);
  return addSheet(store, { ...sheet, ...detailsOf(play), expansions: expansionsInSetup(module, play) });
}

/** The same game and players. A module is taken as it is today. */
export function playAgain(store: Store, playId: string): string {
  const { gameId, seats, setup } = requirePlay(store, playId);
  const { moduleId, module: played, expansions } = requirePlayedSheet(store, playId);
  const module = isGeneral(moduleId)
    ? generalModuleFor(store, moduleId, gameId, played)
    : (findModule(store, moduleId)?.module ?? played);
  const sheet = { ...blankSheet(moduleId, module), gameId, players: seatAll(seats.map(personIn)) };
  return addUnlessWaiting(store, { ...sheet, expansions, setup: setup?.text ?? '', playedAt: Date.now() });
}

/** The play as a sheet again, with the module of its day. */
export function correctPlay(store: Store, playId: string): string {
  const begun = sheetOfPlay(store, playId);
  if (begun) return begun.id;
  const play = requirePlay(store, playId);
  const { moduleId, module, expansions, columns } = requirePlayedSheet(store, playId);
  // Since the sheet was finished, the History may have moved, merged or replaced who sat there.
  const owners = columns.map(({ playerId }) => {
    const id = playerId === null ? undefined : findPlayer(store, playerId)?.id;
    return play.seats.findIndex((seat) => seat.playerId === id);
  });
  const unowned = columns.filter((_, index) => owners[index] === -1);
  const people = play.seats.map((seat, position) => {
    const column = columns[owners.indexOf(position)] ?? unowned.shift();
    return { ...personIn(seat), answers: column?.answers ?? {} };
  });
  const sheet = {
    ...blankSheet(moduleId, module),
    gameId: play.gameId,
    players: seatAll(people),
    expansions,
  };
  return addSheet(store, { ...sheet, ...detailsOf(play), isWinnerChosen: true });
}

function sheetOfPlay(store: Store, playId: string): Sheet | undefined {
  return listSheets(store).find((sheet) => sheet.playId === playId);
}

function requirePlayedSheet(store: Store, playId: string): PlayedSheet {
  return findPlayedSheet(store, playId) ?? refuse('no-sheet', 'This play was not scored on a sheet.');
}

/** A second click finds the sheet that the first one made. */
function addUnlessWaiting(store: Store, sheet: NewSheet): string {
  const waiting = listSheets(store).find((other) => contentOf(other) === contentOf(sheet));
  if (!waiting) return addSheet(store, sheet);
  updateSheet(store, { ...waiting, playedAt: sheet.playedAt });
  return waiting.id;
}

function contentOf({
  moduleId,
  module,
  gameId,
  playId,
  players,
  expansions,
  notes,
  setup,
  timer,
}: NewSheet): string {
  const columns = players.map(({ name, answers }) => [name, countAnswers(answers)]);
  return JSON.stringify([moduleId, module, gameId, playId, expansions, notes, setup, timer, columns]);
}

/** A game's general sheet has its name and way of winning, and the categories that it had last time. */
function generalModuleFor(
  store: Store,
  moduleId: string,
  gameId: string | null,
  played?: ScoreModule,
): ScoreModule {
  const blank = generalModule(moduleId);
  if (gameId === null) return blank;
  const { title, lowestWins } = requireGame(store, gameId);
  const last = played ?? lastPlayedModule(store, gameId, moduleId);
  const { controls } = moduleId === ROUND_BY_ROUND ? blank : (last ?? blank);
  return { ...blank, info: { name: title }, controls, lowestWins: played?.lowestWins ?? lowestWins };
}

/** Those who sat at the latest game that had names, whether that is finished or not. */
function lastPlayers(store: Store): Person[] {
  const [latest] = recentPlays(store, 1).filter(({ seats }) =>
    seats.some(({ playerId }) => playerId !== null),
  );
  const open = listSheets(store).find(
    ({ isCorrection, players }) => !isCorrection && players.some(({ name }) => name.trim()),
  );
  return open && (!latest || open.usedAt >= momentOf(latest))
    ? open.players.map((player) => ({ ...player, isNamesake: undefined, answers: {} }))
    : lastTable(store).slice(0, MOST_PLAYERS).map(personIn);
}

function personIn({ playerId, name, colour }: Seat): Person {
  const isUnnamed = playerId === null && /^(Player \d+)?$/.test(name);
  return {
    playerId,
    name: isUnnamed ? '' : name,
    colour: colour ?? undefined,
    ...(playerId === null && !isUnnamed && { isGuest: true }),
  };
}

function seatAll(people: readonly Person[]): SheetPlayer[] {
  if (people.length > MOST_PLAYERS)
    refuse('sheet-full', `A sheet has room for ${MOST_PLAYERS} players, and this play has ${people.length}.`);
  return (people.length > 0 ? people : [{}]).reduce<SheetPlayer[]>(
    (players, person) => withPlayer(players, person),
    [],
  );
}

function detailsOf(play: Play): Pick<Sheet, 'playId' | 'playedAt' | 'notes' | 'setup' | 'timer'> {
  return {
    playId: play.id,
    playedAt: momentOf(play),
    notes: play.notes,
    setup: play.setup?.text ?? '',
    timer: pausedAt(play.minutes ?? 0),
  };
}

function momentOf({ date, time }: Play): number {
  return new Date(`${date}T${time ?? '12:00'}`).getTime();
}
