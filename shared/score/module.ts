import type { PlistDict } from './plist.ts';

/** The variable that holds the running total while the calcs are worked out. */
export const CURRENT_TOTAL = '_CURRENT_TOTAL_';

/** Red, green, blue and alpha, each from 0 to 255. */
export type Colour = [number, number, number, number];

/** A Score module. Sheets store this as JSON, so only ever add to it. */
export interface ScoreModule extends Extensible {
  info: ModuleInfo;
  controls: Control[];
  calcs: Calc[];
}

interface Extensible {
  /** Keys that we do not know, kept so that they survive a read and a write. */
  unknown?: PlistDict;
}

export interface ModuleInfo extends Extensible {
  name: string;
  version?: string;
  author?: string;
  downloadURL?: string;
}

interface ControlBase extends Extensible {
  title: string;
  color?: Colour;
  tint?: Colour;
}

interface Segments {
  values: string[];
  points: number[];
}

export type Control = ControlBase &
  (
    | { type: 'label' }
    | ({ type: 'seg' } & Segments)
    | ({ type: 'segVar'; varname: string; cpoints?: number[] } & Segments)
    | { type: 'textbox' }
    | { type: 'textboxVar'; varname: string; addAlso: boolean }
  );

interface CalcBase extends Extensible {
  /** From our `x-title`. The format gives a calc no name to show. */
  title?: string;
  /** Names of variables, whose values are added up. */
  var1: string[];
  controlVar?: string[];
  outVarname?: string;
}

/** The second number of a calc: `fixed`, or the variables of `var2`. */
export type Operand = number | string[];

export interface Bracket {
  low: number;
  high: number;
  points: number;
}

export type Calc = CalcBase &
  (
    | { type: 'multiplyAdd'; operand: Operand }
    | { type: 'divideAdd'; operand: Operand; roundDown: boolean }
    | { type: 'bracket'; brackets: Bracket[] }
  );

/** Every variable that a calc reads. */
export function variablesUsedBy(calc: Calc): string[] {
  const second = calc.type !== 'bracket' && typeof calc.operand !== 'number' ? calc.operand : [];
  return [...calc.var1, ...second, ...(calc.controlVar ?? [])];
}
