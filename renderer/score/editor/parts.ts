// The kinds of controls and calcs, in the editor's words, and what each starts as.
import type { Calc, Control } from '#shared/score/module.ts';

export const CONTROL_NAMES: Record<Control['type'], string> = {
  label: 'Heading',
  textbox: 'Points',
  textboxVar: 'Count',
  seg: 'Choice of points',
  segVar: 'Choice for a variable',
};

export const CALC_NAMES: Record<Calc['type'], string> = {
  multiplyAdd: 'Multiply',
  divideAdd: 'Divide',
  bracket: 'Brackets',
  min: 'Minimum',
  max: 'Maximum',
  rank: 'Award by rank',
  sets: 'Squares and sets',
};

/** The control as another type, with all that the two types share. */
export function controlAs(type: Control['type'], old: Control = { type: 'label', title: '' }): Control {
  const { rowId, title, color, tint, expansion, unless, unknown } = old;
  const common = { rowId, title, color, tint, expansion, unless, unknown };
  const varname = 'varname' in old ? old.varname : title.replaceAll(',', '').toLowerCase();
  const bounds = old.type === 'textbox' || old.type === 'textboxVar' ? { min: old.min, max: old.max } : {};
  const segments =
    'values' in old
      ? { values: old.values, points: old.points, exclusive: old.exclusive }
      : { values: ['No', 'Yes'], points: [0, 1] };
  switch (type) {
    case 'label':
      return { type, ...common };
    case 'textbox':
      return { type, ...common, ...bounds };
    case 'textboxVar':
      return { type, ...common, ...bounds, varname, addAlso: false };
    case 'seg':
      return { type, ...common, ...segments };
    case 'segVar':
      return { type, ...common, ...segments, varname };
  }
}

export function calcAs(type: Calc['type'], old: Calc = { type: 'min', var1: [] }): Calc {
  const { title, var1, controlVar, outVarname, expansion, unless, unknown } = old;
  const common = { title, var1, controlVar, outVarname, expansion, unless, unknown };
  const operand = 'operand' in old ? old.operand : 1;
  switch (type) {
    case 'multiplyAdd':
      return { type, ...common, operand };
    case 'divideAdd':
      return { type, ...common, operand, roundDown: true };
    case 'bracket':
      return { type, ...common, brackets: [{ low: 0, high: 0, points: 0 }] };
    case 'min':
    case 'max':
      return { type, ...common };
    case 'rank':
      return { type, ...common, points: [3, 1], ties: 'share' };
    case 'sets':
      return { type, ...common, setBonus: 0 };
  }
}

export function optionsOf<Type extends string>(
  names: Record<Type, string>,
): { value: Type; label: string }[] {
  return (Object.keys(names) as Type[]).map((value) => ({ value, label: names[value] }));
}
