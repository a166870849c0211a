import { type Calc, type Control, isPlainCalc, type ScoreModule, type TieBreaker } from './module.ts';
import { isDict, type PlistDict, type PlistValue, writePlist } from './plist.ts';
import { formatRange } from './range.ts';

type Keys = Record<string, PlistValue | undefined>;

/** Writes a module as an XML plist. `strict` leaves out the `x-` keys, which are additions to the format. */
export function writeModule(module: ScoreModule, { strict = false } = {}): Uint8Array {
  const root = moduleDict(module);
  return writePlist(strict ? (withoutAdditions(root) as PlistDict) : root);
}

export function moduleDict(module: ScoreModule): PlistDict {
  const { unknown, ...info } = module.info;
  const plain: PlistDict[] = [];
  const added: PlistDict[] = [];
  for (const calc of module.calcs) {
    if (isPlainCalc(calc)) plain.push(calcDict(calc));
    else added.push({ ...calcDict(calc), after: plain.length });
  }
  const known = {
    info: dict(info, unknown),
    ui: module.controls.map(controlDict),
    calcs: plain,
    'x-calcs': added.length > 0 ? added : undefined,
    'x-lowestWins': module.lowestWins,
    'x-tieBreakers': module.tieBreakers?.map(tieBreakerDict),
    'x-setupIds': module.setupIds?.map(({ expansion, ids, unknown }) =>
      dict({ expansion, ids: ids.join(',') }, unknown),
    ),
  };
  return dict(known, module.unknown);
}

export function isAddition(key: string): boolean {
  return /^\s*x-/i.test(key);
}

function controlDict({ rowId, title, color, tint, unknown, ...rest }: Control): PlistDict {
  const { addAlso, expansion, unless, exclusive, min, max, ...plain } = rest as Keys;
  const known = {
    title,
    ...plain,
    addAlso: addAlso ? true : undefined,
    color: color?.join(','),
    tint: tint?.join(','),
    'x-expansion': expansion,
    'x-unless': unless,
    'x-exclusive': exclusive,
    'x-min': min,
    'x-max': max,
  };
  return dict(known, unknown);
}

function calcDict(calc: Calc): PlistDict {
  const known = {
    'x-title': calc.title,
    type: calc.type,
    var1: calc.var1.join(','),
    controlVar: calc.controlVar?.join(','),
    outVarname: calc.outVarname,
    ...keysOfType(calc),
    'x-expansion': calc.expansion,
    'x-unless': calc.unless,
  };
  return dict(known, calc.unknown);
}

function keysOfType(calc: Calc): Keys {
  switch (calc.type) {
    case 'multiplyAdd':
    case 'divideAdd':
      return {
        ...(typeof calc.operand === 'number' ? { fixed: calc.operand } : { var2: calc.operand.join(',') }),
        roundDown: calc.type === 'divideAdd' && !calc.roundDown ? 'NO' : undefined,
      };
    case 'bracket':
      return {
        values: calc.brackets.map(({ low, high }) => `${low}-${high}`).join(','),
        points: calc.brackets.map(({ points }) => points).join(','),
      };
    case 'min':
    case 'max':
      return { fixed: calc.fixed };
    case 'rank': {
      const { points, ties, atLeast, lowestWins, players } = calc;
      return {
        points: points.join(','),
        ties,
        atLeast,
        lowestWins,
        players: players && formatRange(players),
      };
    }
    case 'sets':
      return { setBonus: calc.setBonus, wild: calc.wild?.join(',') };
  }
}

function tieBreakerDict({ title, var1, lowestWins, unknown }: TieBreaker): PlistDict {
  return dict({ title, var1: var1.join(','), lowestWins }, unknown);
}

function dict(known: Keys, unknown: PlistDict | undefined): PlistDict {
  const present = Object.entries(known).filter(
    (entry): entry is [string, PlistValue] => entry[1] !== undefined,
  );
  return { ...Object.fromEntries(present), ...unknown };
}

function withoutAdditions(value: PlistValue): PlistValue {
  if (Array.isArray(value)) return value.map(withoutAdditions);
  if (!isDict(value)) return value;
  const kept = Object.entries(value).filter(([key]) => !isAddition(key));
  return Object.fromEntries(kept.map(([key, item]) => [key, withoutAdditions(item)]));
}
