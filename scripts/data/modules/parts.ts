// Short ways to say the controls and calcs that our modules are made of.
import type { Calc, Colour, Control, ModuleInfo, Operand } from '#shared/score/module.ts';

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
export function count(title: string, varname: string, { addAlso = false } = {}): Control {
  return { type: 'textboxVar', title, varname, addAlso };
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
