// Short ways to say the controls and calcs that our modules are made of.
import type { Award, Calc, Colour, Control, ModuleInfo, Operand, TieBreaker } from '#shared/score/module.ts';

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

export function times(title: string, variable: string, operand: Operand): Calc {
  return { type: 'multiplyAdd', title, var1: [variable], operand };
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
