// Changes to an open sheet. Each is a step of its Undo.
import { applyEdit, describeEdit, type SheetEdit } from '#shared/score/edit.ts';
import { isGeneral } from '#shared/score/general.ts';
import type { ScoreModule } from '#shared/score/module.ts';
import { MOST_PLAYERS, type Sheet, sheetScope, withModule } from '#shared/score/sheet.ts';
import { refuse } from '../core/refusal.ts';
import { matchGame, requireGame } from '../library/games/store.ts';
import { recordStep } from '../library/journal.ts';
import { playersNamed } from '../library/players/store.ts';
import type { Store } from '../store/store.ts';
import { findModule } from './module-store.ts';
import { requireSheet, updateSheet } from './sheet-store.ts';

/** Inside a write. Edits in a row with the same `run` are one step. */
export function editSheet(store: Store, sheetId: string, edit: SheetEdit, run?: string): void {
  const sheet = requireSheet(store, sheetId);
  if (edit.kind === 'add-player' && sheet.players.length >= MOST_PLAYERS)
    refuse('sheet-full', 'The sheet has no room for another player.');
  const edited = applyWithLibrary(store, sheet, edit);
  const step = { scope: sheetScope(sheetId), label: describeEdit(sheet, edit), run };
  recordStep(store, { ...step, topics: ['sheets'] }, () => updateSheet(store, edited));
}

/** Applies the edit with what the library knows of a typed name: whose it is, or which game it is. */
function applyWithLibrary(store: Store, sheet: Sheet, edit: SheetEdit): Sheet {
  if (edit.kind === 'game') return withGame(store, sheet, edit);
  if (edit.kind !== 'name' || edit.playerId !== undefined || edit.isGuest || edit.isNamesake)
    return applyEdit(sheet, edit);
  const [known, namesake] = playersNamed(store, edit.name);
  const isSeated = sheet.players.some(({ seat, playerId }) => seat !== edit.seat && playerId === known?.id);
  const isTheirs = known?.name === edit.name && !namesake && !isSeated;
  return applyEdit(sheet, isTheirs ? { ...edit, playerId: known.id } : edit);
}

/** Each key may name another game, as “Hearts” does on the way to “Hearts of Oak”. */
function withGame(store: Store, sheet: Sheet, edit: Extract<SheetEdit, { kind: 'game' }>): Sheet {
  const game =
    edit.gameId === undefined ? matchGame(store, { title: edit.name }) : requireGame(store, edit.gameId);
  const named = applyEdit(sheet, { ...edit, gameId: game?.title === edit.name ? game.id : undefined });
  if (sheet.isWinnerChosen || !isGeneral(sheet.moduleId)) return named;
  return { ...named, module: { ...named.module, lowestWins: game?.lowestWins ?? false } };
}

/** The library's version of a sheet's module, if it differs. A correction stays with the module of its day. */
export function newerModule(
  store: Store,
  { moduleId, module, isCorrection }: Sheet,
): ScoreModule | undefined {
  const current = isCorrection ? undefined : findModule(store, moduleId)?.module;
  const textOf = (version: ScoreModule | undefined): string =>
    JSON.stringify(version, (key, value: unknown) => (key === 'rowId' ? undefined : value));
  return textOf(current) === textOf(module) ? undefined : current;
}

/** Inside a write. */
export function moveToModule(store: Store, sheet: Sheet, module: ScoreModule): void {
  recordStep(
    store,
    { scope: sheetScope(sheet.id), label: 'the new version of the module', topics: ['sheets'] },
    () => updateSheet(store, withModule(sheet, module)),
  );
}
