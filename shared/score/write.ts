import type { Calc, Control, ScoreModule } from './module.ts';
import { isDict, type PlistDict, type PlistValue, writePlist } from './plist.ts';

/** Writes a module as an XML plist. `strict` leaves out the `x-` keys, which are additions to the format. */
export function writeModule(module: ScoreModule, { strict = false } = {}): Uint8Array {
  const { unknown, ...info } = module.info;
  const root = {
    info: dict(info, unknown),
    ui: module.controls.map(controlDict),
    calcs: module.calcs.map(calcDict),
    ...module.unknown,
  };
  return writePlist(strict ? (withoutAdditions(root) as PlistDict) : root);
}

function controlDict({ title, color, tint, unknown, ...rest }: Control): PlistDict {
  const addAlso = 'addAlso' in rest && rest.addAlso ? true : undefined;
  return dict({ title, ...rest, addAlso, color: color?.join(','), tint: tint?.join(',') }, unknown);
}

function calcDict(calc: Calc): PlistDict {
  const common = {
    'x-title': calc.title,
    type: calc.type,
    var1: calc.var1.join(','),
    controlVar: calc.controlVar?.join(','),
    outVarname: calc.outVarname,
  };
  if (calc.type === 'bracket') {
    const values = calc.brackets.map(({ low, high }) => `${low}-${high}`).join(',');
    return dict(
      { ...common, values, points: calc.brackets.map(({ points }) => points).join(',') },
      calc.unknown,
    );
  }
  const operand =
    typeof calc.operand === 'number' ? { fixed: calc.operand } : { var2: calc.operand.join(',') };
  const roundDown = calc.type === 'divideAdd' && !calc.roundDown ? 'NO' : undefined;
  return dict({ ...common, ...operand, roundDown }, calc.unknown);
}

function dict(known: Record<string, PlistValue | undefined>, unknown: PlistDict | undefined): PlistDict {
  const present = Object.entries(known).filter(
    (entry): entry is [string, PlistValue] => entry[1] !== undefined,
  );
  return { ...Object.fromEntries(present), ...unknown };
}

function withoutAdditions(value: PlistValue): PlistValue {
  if (Array.isArray(value)) return value.map(withoutAdditions);
  if (!isDict(value)) return value;
  const kept = Object.entries(value).filter(([key]) => !key.startsWith('x-'));
  return Object.fromEntries(kept.map(([key, item]) => [key, withoutAdditions(item)]));
}
