// The rows of a sheet. A calc's points stand beside the count that earns them, or else right below its inputs.
import { evaluateControl } from './evaluate.ts';
import {
  calcIsInPlay,
  type Control,
  CURRENT_TOTAL,
  isInPlay,
  type ScoreModule,
  variablesUsedBy,
} from './module.ts';
import { calcTitles } from './titles.ts';

export type Row = ControlRow | { key: string; title: string; calc: number; control?: undefined };

export interface ControlRow {
  key: string;
  title: string;
  control: Control;
  index: number;
  /** The calc whose points are shown in this row. */
  calc?: number;
  /** Whether nothing but a tie-breaker reads it. */
  onlyBreaksTies: boolean;
}

export function rowsOf(module: ScoreModule, expansions: readonly string[], players: number): Row[] {
  const titles = calcTitles(module);
  const breakingTies = new Set(module.tieBreakers?.flatMap(({ var1 }) => var1));
  for (const name of module.calcs.flatMap(variablesUsedBy)) breakingTies.delete(name);
  const isFree = ({ control, calc }: ControlRow): boolean =>
    calc === undefined && control.type !== 'label' && evaluateControl(control, undefined).points === null;

  const controlRows: ControlRow[] = [];
  /** For each variable, the last control that it depends on. */
  const lastInput = new Map<string, number>();
  for (const [index, control] of module.controls.entries()) {
    if (!isInPlay(control, expansions) || headsNothing(module.controls, index, expansions)) continue;
    const row = { key: `control ${index}`, title: control.title, control, index, onlyBreaksTies: false };
    row.onlyBreaksTies = 'varname' in control && isFree(row) && breakingTies.has(control.varname);
    controlRows.push(row);
    if ('varname' in control) lastInput.set(control.varname, index);
  }
  lastInput.set(CURRENT_TOTAL, Infinity);
  const byIndex = new Map(controlRows.map((row) => [row.index, row]));
  const byTitle = Map.groupBy(controlRows, ({ title }) => title);

  const placed: { row: Row; at: number }[] = controlRows.map((row) => ({ row, at: row.index }));
  for (const [index, calc] of module.calcs.entries()) {
    if (!calcIsInPlay(calc, expansions, players)) continue;
    const at = variablesUsedBy(calc).reduce((last, name) => Math.max(last, lastInput.get(name) ?? -1), -1);
    if (calc.outVarname) {
      lastInput.set(calc.outVarname, Math.max(at, lastInput.get(calc.outVarname) ?? -1));
      continue;
    }
    const counted = calc.var1.length === 1 ? byIndex.get(lastInput.get(calc.var1[0] ?? '') ?? -1) : undefined;
    const isDirect = counted && 'varname' in counted.control && counted.control.varname === calc.var1[0];
    const host = (calc.title ? byTitle.get(calc.title) : isDirect ? [counted] : undefined)?.find(isFree);
    const row = { key: `calc ${index}`, title: titles[index] ?? '', calc: index };
    if (host) host.calc = index;
    else placed.push({ row, at: at === -1 ? module.controls.length : Math.min(at, module.controls.length) });
  }
  return placed.sort((a, b) => a.at - b.at).map(({ row }) => row);
}

/** Whether this is a heading, all of whose rows belong to expansions that are not in play. */
function headsNothing(controls: readonly Control[], index: number, expansions: readonly string[]): boolean {
  if (controls[index]?.type !== 'label') return false;
  for (let at = index + 1; ; at++) {
    const below = controls[at];
    if (!below || below.type === 'label') return at > index + 1;
    if (isInPlay(below, expansions)) return false;
  }
}
