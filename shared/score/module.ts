import type { PlistDict } from './plist.ts';
import type { Range } from './range.ts';

/** The variable that holds the running total while the calcs are worked out. */
export const CURRENT_TOTAL = '_CURRENT_TOTAL_';

export const MODULE_KIND = 'modules';

/** The Undo scope of a module in the editor. */
export function moduleScope(id: string): string {
  return `${MODULE_KIND}/${id}`;
}

/** Red, green, blue and alpha, each from 0 to 255. */
export type Colour = [number, number, number, number];

/** A Score module. Sheets store this as JSON, so only ever add to it. */
export interface ScoreModule extends Extensible {
  info: ModuleInfo;
  controls: Control[];
  calcs: Calc[];
  lowestWins?: boolean;
  /** Tried in order on equal totals. Players who are still level share their place. */
  tieBreakers?: TieBreaker[];
  setupIds?: SetupIds[];
}

/** The ids in a randomizer's set-up that tick an expansion, besides the one made from its name. */
export interface SetupIds extends Extensible {
  expansion: string;
  ids: string[];
}

export interface TieBreaker extends Extensible {
  title: string;
  var1: string[];
  lowestWins?: boolean;
}

/** A control or calc that belongs to some games only. */
export interface Optional {
  /** It counts only with this expansion. */
  expansion?: string;
  /** It counts only without this expansion. */
  unless?: string;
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

interface ControlBase extends Extensible, Optional {
  /** Set by the editor, so that a row keeps its answers through a rename. No file holds it. */
  rowId?: string;
  title: string;
  color?: Colour;
  tint?: Colour;
}

interface Segments {
  values: string[];
  points: number[];
  /** Only one player at a time may have a segment other than the first. */
  exclusive?: boolean;
}

/** A typed number beyond these counts as the nearest of them. */
export interface Bounds {
  min?: number;
  max?: number;
}

export type Control = ControlBase &
  (
    | { type: 'label' }
    | ({ type: 'seg' } & Segments)
    | ({ type: 'segVar'; varname: string; cpoints?: number[] } & Segments)
    | ({ type: 'textbox' } & Bounds)
    | ({ type: 'textboxVar'; varname: string; addAlso: boolean } & Bounds)
  );

interface CalcBase extends Extensible, Optional {
  /** From our `x-title`. The format gives a calc no name to show. */
  title?: string;
  /** Names of variables, whose values are added up. `min`, `max` and `sets` take them one by one. */
  var1: string[];
  controlVar?: string[];
  outVarname?: string;
}

/** The second number of a calc: `fixed`, or the variables of `var2`. */
export type Operand = number | string[];

export interface Bracket extends Range {
  points: number;
}

/** An award for having more than the other players. */
export interface Award {
  /** For first place, second place and so on. */
  points: number[];
  /** Tied players `share` the places that they cover, `split` the best of them, or each get that in `full`. */
  ties: (typeof TIE_RULES)[number];
  /** What a player needs to take a place at all. */
  atLeast?: number;
  lowestWins?: boolean;
  /** The numbers of players that it is for. */
  players?: Range;
}

export type Calc = CalcBase &
  (
    | { type: 'multiplyAdd'; operand: Operand }
    | { type: 'divideAdd'; operand: Operand; roundDown: boolean }
    | { type: 'bracket'; brackets: Bracket[] }
    | { type: 'min' | 'max'; fixed?: number }
    | ({ type: 'rank' } & Award)
    | { type: 'sets'; setBonus: number; wild?: string[] }
  );

export const TIE_RULES = ['share', 'split', 'full'] as const;
export const CONTROL_TYPES = ['label', 'seg', 'segVar', 'textbox', 'textboxVar'] as const;
/** The format's own calcs, and ours, which a file keeps apart in `x-calcs`. */
export const PLAIN_CALC_TYPES = ['multiplyAdd', 'divideAdd', 'bracket'] as const;
export const ADDED_CALC_TYPES = ['min', 'max', 'rank', 'sets'] as const;

export function isPlainCalc({ type }: Calc): boolean {
  return PLAIN_CALC_TYPES.some((plain) => plain === type);
}

/** Every variable that a calc reads. */
export function variablesUsedBy(calc: Calc): string[] {
  const second = 'operand' in calc && typeof calc.operand !== 'number' ? calc.operand : [];
  const wild = calc.type === 'sets' ? (calc.wild ?? []) : [];
  return [...calc.var1, ...second, ...wild, ...(calc.controlVar ?? [])];
}

/** The names of the expansions that a module's rows depend on. */
export function expansionsOf({ controls, calcs }: ScoreModule): string[] {
  const names = [...controls, ...calcs].flatMap(({ expansion, unless }) => [expansion, unless]);
  return [...new Set(names.filter((name) => name !== undefined))];
}

export function isInPlay({ expansion, unless }: Optional, expansions: readonly string[]): boolean {
  return (!expansion || expansions.includes(expansion)) && !(unless && expansions.includes(unless));
}

export function calcIsInPlay(calc: Calc, expansions: readonly string[], players: number): boolean {
  const range = calc.type === 'rank' ? calc.players : undefined;
  return isInPlay(calc, expansions) && (!range || (range.low <= players && players <= range.high));
}
