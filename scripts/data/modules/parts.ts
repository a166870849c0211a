// Short ways to say the controls and calcs that our modules are made of.
import type {
  Award,
  Calc,
  Colour,
  Control,
  ModuleInfo,
  Operand,
  ScoreModule,
  TieBreaker,
} from '#shared/score/module.ts';
import { parseRange } from '#shared/score/range.ts';

export const GREEN: Colour = [120, 190, 70, 255];
export const GOLD: Colour = [225, 170, 60, 255];
export const RED: Colour = [225, 110, 80, 255];
export const BLUE: Colour = [110, 160, 230, 255];

export const TIE_HEADING: Control = { type: 'label', title: 'If there is a tie' };

export function info(name: string): ModuleInfo {
  return { name, version: '1', author: 'Sideboard' };
}

export function heading(title: string, color: Colour): Control {
  return { type: 'label', title, color };
}

/** Points that the player types in. */
export function points(title: string): Control {
  return { type: 'textbox', title };
}

/** A number of things on the table, for the calcs to turn into points. */
export function count(
  title: string,
  varname: string,
  more: { addAlso?: boolean; min?: number; max?: number } = {},
): Control {
  return { type: 'textboxVar', title, varname, addAlso: false, ...more };
}

export function scale(title: string, values: string[], points: number[]): Control {
  return { type: 'seg', title, values, points };
}

export function choice(title: string, varname: string, values: string[], points: number[]): Control {
  return { type: 'segVar', title, varname, values, points };
}

/** Points that a player either has or has not. */
export function bonus(title: string, worth: number, more: { exclusive?: true } = {}): Control {
  return { type: 'seg', title, values: ['No', 'Yes'], points: [0, worth], ...more };
}

/** A count whose variable has the name of its title. */
export function number(title: string, more: Parameters<typeof count>[2] = {}): Control {
  return count(title, title, more);
}

/** Controls with the calcs that score them. */
export type Rows = Pick<ScoreModule, 'controls' | 'calcs'>;

/** A count of things that are each worth the same. */
export function each(title: string, worth: number, max?: number): Rows {
  return {
    controls: [number(title, max === undefined ? {} : { min: 0, max })],
    calcs: [times(title, title, worth)],
  };
}

export function rows(...parts: (Rows | Control | Calc)[]): Rows {
  const all = parts.flatMap((part) => ('controls' in part ? [...part.controls, ...part.calcs] : [part]));
  return {
    controls: all.filter((part): part is Control => !('var1' in part)),
    calcs: all.filter((part) => 'var1' in part),
  };
}

/** Rows that count only when `expansion` is ticked on the sheet. */
export function optional(expansion: string, ...parts: (Rows | Control | Calc)[]): Rows {
  const { controls, calcs } = rows(...parts);
  return { controls: withExpansion(expansion, ...controls), calcs: withExpansion(expansion, ...calcs) };
}

/** The points for each range, such as `{ '0': -2, '1+': 0 }`. */
export function table(title: string, variable: string, points: Record<string, number>): Calc {
  const brackets = Object.entries(points).map(([text, worth]) => {
    const range = parseRange(text);
    if (!range) throw new Error(`${text} is not a range.`);
    return { ...range, points: worth };
  });
  return { type: 'bracket', title, var1: [variable], brackets: brackets.sort((a, b) => a.low - b.low) };
}

/** A table with an entry for each whole number from `low` to `high`. */
export function tableOf(low: number, high: number, worth: (value: number) => number): Record<string, number> {
  return Object.fromEntries(
    Array.from({ length: high - low + 1 }, (_, index) => [low + index, worth(low + index)]),
  );
}

export function times(title: string, variables: string | string[], operand: Operand): Calc {
  return { type: 'multiplyAdd', title, var1: [variables].flat(), operand };
}

export function onePer(title: string, variable: string, size: number): Calc {
  return { type: 'divideAdd', title, var1: [variable], operand: size, roundDown: true };
}

export function onlyIf(variable: string, calc: Calc): Calc {
  return { ...calc, controlVar: [variable] };
}

export function award(title: string, variable: string, rule: Award): Calc {
  return { type: 'rank', title, var1: [variable], ...rule };
}

/** A calc whose result goes into a variable, for a later one to use. */
export function into(outVarname: string, calc: Calc): Calc {
  return { ...calc, outVarname };
}

export function withExpansion<Part extends Control | Calc>(expansion: string, ...parts: Part[]): Part[] {
  return parts.map((part) => ({ ...part, expansion }));
}

export function most(title: string, ...var1: string[]): TieBreaker {
  return { title, var1 };
}

export function fewest(title: string, ...var1: string[]): TieBreaker {
  return { title, var1, lowestWins: true };
}
