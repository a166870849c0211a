// Each part of a module, from its dictionary.
import { parseNumber } from '../core/numbers.ts';
import { fileStem } from '../core/paths.ts';
import type { ProblemLog } from '../core/problem.ts';
import { counted } from '../core/words.ts';
import type { Fields } from './fields.ts';
import {
  type Award,
  type Bounds,
  type Bracket,
  type Calc,
  type Control,
  CONTROL_TYPES,
  type ModuleInfo,
  type Operand,
  type Optional,
  type SetupIds,
  TIE_RULES,
  type TieBreaker,
} from './module.ts';
import { parseRange } from './range.ts';

export function readInfo(fields: Fields | undefined, log: ProblemLog): ModuleInfo {
  const name = fields?.text('name');
  if (name === undefined)
    log.warn('no-name', 'The module’s info has no name, so it is named after its file.');
  return withoutUndefined({
    name: name ?? fileStem(log.file),
    version: fields?.text('version'),
    author: fields?.text('author'),
    downloadURL: fields?.text('downloadURL'),
    ...fields?.unknown(),
  });
}

export function readControl(fields: Fields): Control | null {
  const title = fields.text('title') ?? '';
  if (title) fields.subject += ` (${title})`;
  const common = {
    title,
    color: fields.colour('color'),
    tint: fields.colour('tint'),
    ...readOptional(fields),
  };
  const segments = (): { values: string[]; points: number[]; exclusive?: boolean } => ({
    ...readValuesAndPoints(fields, 'text', (text) => text),
    exclusive: fields.flag('x-exclusive'),
  });
  const varname = (): string => fields.require('varname', fields.text('varname')) ?? '';
  const finish = (control: Control): Control => withoutUndefined({ ...control, ...fields.unknown() });

  const type = readType(fields, CONTROL_TYPES);
  switch (type) {
    case null:
      return null;
    case 'label':
      return finish({ type, ...common });
    case 'textbox':
      return finish({ type, ...common, ...readBounds(fields) });
    case 'textboxVar':
      return finish({
        type,
        ...common,
        varname: varname(),
        addAlso: fields.flag('addAlso') ?? false,
        ...readBounds(fields),
      });
    case 'seg':
      return finish({ type, ...common, ...segments() });
    case 'segVar': {
      const read = segments();
      const cpoints = readPoints(fields, 'cpoints', read.values);
      return finish({ type, ...common, varname: varname(), ...read, cpoints });
    }
  }
}

function readOptional(fields: Fields): Optional {
  return { expansion: fields.text('x-expansion'), unless: fields.text('x-unless') };
}

function readBounds(fields: Fields): Bounds {
  const [min, max] = [fields.number('x-min'), fields.number('x-max')];
  if (min !== undefined && max !== undefined && min > max)
    fields.error('bad-value', `x-min is ${min}, which is above x-max.`, 'x-min');
  return { min, max };
}

export function readCalc(fields: Fields, types: readonly Calc['type'][]): Calc | null {
  const type = readType(fields, types);
  if (type === null) return null;
  const common = {
    title: fields.text('x-title'),
    var1: fields.require('var1', fields.names('var1')) ?? [],
    controlVar: fields.names('controlVar'),
    outVarname: fields.text('outVarname'),
    ...readOptional(fields),
  };
  const finish = (calc: Calc): Calc => withoutUndefined({ ...calc, ...fields.unknown() });
  switch (type) {
    case 'multiplyAdd':
      return finish({ type, ...common, operand: readOperand(fields) });
    case 'divideAdd':
      return finish({
        type,
        ...common,
        operand: readOperand(fields),
        roundDown: fields.flag('roundDown') ?? true,
      });
    case 'bracket':
      return finish({ type, ...common, brackets: readBrackets(fields) });
    case 'min':
    case 'max':
      return finish({ type, ...common, fixed: fields.number('fixed') });
    case 'rank':
      return finish({ type, ...common, ...readAward(fields) });
    case 'sets':
      return finish({
        type,
        ...common,
        setBonus: fields.number('setBonus') ?? 0,
        wild: fields.names('wild'),
      });
  }
}

function readAward(fields: Fields): Award {
  return {
    points: fields.require('points', fields.list('points', 'a number', parseNumber)) ?? [],
    ties:
      fields.parsed(
        'ties',
        'share, split or full',
        (text) => TIE_RULES.find((rule) => rule === text.toLowerCase()) ?? null,
      ) ?? 'share',
    atLeast: fields.number('atLeast'),
    lowestWins: fields.flag('lowestWins'),
    players: fields.parsed('players', 'a range such as 3-4', parseRange),
  };
}

export function readTieBreaker(fields: Fields): TieBreaker {
  const var1 = fields.require('var1', fields.names('var1')) ?? [];
  const title = fields.text('title') ?? var1.join(' + ');
  return withoutUndefined({ title, var1, lowestWins: fields.flag('lowestWins'), ...fields.unknown() });
}

export function readSetupIds(fields: Fields): SetupIds {
  const expansion = fields.require('expansion', fields.text('expansion')) ?? '';
  return { expansion, ids: fields.require('ids', fields.names('ids')) ?? [], ...fields.unknown() };
}

function readType<T extends string>(fields: Fields, types: readonly T[]): T | null {
  const text = fields.require('type', fields.text('type'));
  if (text === undefined) return null;
  const type = types.find((known) => known.toLowerCase() === text.toLowerCase());
  return type ?? fields.error('unknown-type', `the type “${text}” is none of ${types.join(', ')}.`, 'type');
}

function readOperand(fields: Fields): Operand {
  const [fixed, var2] = [fields.number('fixed'), fields.names('var2')];
  if (fixed !== undefined && var2) fields.warn('two-operands', 'fixed is used in place of var2.', 'var2');
  return fixed ?? var2 ?? fields.error('no-operand', 'it needs either var2 or a number in fixed.') ?? [];
}

function readBrackets(fields: Fields): Bracket[] {
  const { values, points } = readValuesAndPoints(fields, 'a range such as 5-23', parseRange);
  for (const { low, high } of values) {
    if (low > high) fields.warn('backward-range', `no number lies in the range ${low}-${high}.`, 'values');
  }
  return values.map((range, index) => ({ ...range, points: points[index] ?? 0 }));
}

function readValuesAndPoints<T>(
  fields: Fields,
  expected: string,
  convert: (text: string) => T | null,
): { values: T[]; points: number[] } {
  const found = fields.list('values', expected, convert);
  const values = fields.require('values', found?.length ? found : undefined) ?? [];
  return { values, points: fields.require('points', readPoints(fields, 'points', values)) ?? [] };
}

function readPoints(fields: Fields, name: string, values: readonly unknown[]): number[] | undefined {
  const points = fields.list(name, 'a number', parseNumber);
  if (points && values.length > 0 && points.length !== values.length) {
    const message = `values has ${counted(values.length, 'entry', 'entries')} and ${name} has ${points.length}. They must match.`;
    fields.error('unequal-lengths', message, name);
  }
  return points;
}

export function withoutUndefined<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as T;
}
