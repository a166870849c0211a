// The commands that need only a notation.
import { formatChance, oddsOf, outcomesOf, TOO_MANY_OUTCOMES } from '#shared/campaign/dice/odds.ts';
import { describeRange } from '#shared/campaign/dice/range.ts';
import { rollDice } from '#shared/campaign/dice/roll.ts';
import { effortOf } from '#shared/campaign/dice/terms.ts';
import { readingOf } from '#shared/campaign/dice/write.ts';
import { BOOTY } from '#shared/campaign/notation/booty.ts';
import { DEVICE } from '#shared/campaign/notation/device.ts';
import { DICE } from '#shared/campaign/notation/dice.ts';
import { ENTITY } from '#shared/campaign/notation/entity.ts';
import { HASH } from '#shared/campaign/notation/hash.ts';
import { isObsolete, LOCATION, upgrade } from '#shared/campaign/notation/location.ts';
import { MAGIC } from '#shared/campaign/notation/magic.ts';
import { MOMENT } from '#shared/campaign/notation/moment.ts';
import { MONEY, smallestUnits, USUAL_RATES } from '#shared/campaign/notation/money.ts';
import { MOVEMENT } from '#shared/campaign/notation/movement.ts';
import type { Notation } from '#shared/campaign/notation/notation.ts';
import { either } from '#shared/campaign/notation/scanner.ts';
import { expectedWorth } from '#shared/campaign/treasure/hoard.ts';
import { seededRandom } from '#shared/core/random.ts';
import { type CliReport, columns } from '../core/cli-command.ts';
import { refuse } from '../core/refusal.ts';
import { requireValue } from './notations.ts';

const MOST_DICE_IN_ALL = 100_000_000;

/** `more` gives what stands beside `text` and `value`. */
function reader<Value>(
  notation: Notation<Value>,
  more: (value: Value) => object = () => ({}),
): (text: string) => { text: string } {
  return (text) => {
    const value = requireValue(notation, text);
    return { text: notation.write(value), value, ...more(value) };
  };
}

const READERS = new Map(
  Object.entries({
    dice: reader(DICE, (dice) => ({ reading: readingOf(dice) ?? undefined })),
    money: reader(MONEY, (money) => ({ smallestUnits: smallestUnits(money) })),
    booty: reader(BOOTY, (booty) => ({ expectedUnits: expectedWorth(booty, USUAL_RATES) })),
    moment: reader(MOMENT),
    movement: reader(MOVEMENT),
    entity: reader(ENTITY),
    location: reader(LOCATION, (location) =>
      isObsolete(location) ? { upgraded: LOCATION.write(upgrade(location)) } : {},
    ),
    device: reader(DEVICE),
    hash: reader(HASH, (pairs) => ({ value: Object.fromEntries(pairs) })),
    magic: reader(MAGIC),
  }),
);

export function valueReport(type: string, typed: string): CliReport {
  const read =
    READERS.get(type.toLowerCase()) ??
    refuse('usage', `The type is ${either([...READERS.keys()])}, not “${type}”.`);
  const { text, ...rest } = read(typed);
  return {
    json: { text, ...rest },
    text: [
      text,
      ...columns(
        Object.entries(rest).flatMap(([name, part]) => fieldsOf(name === 'value' ? '' : name, part)),
      ),
    ],
  };
}

export function rollReport(text: string, count: number, seed: number): CliReport {
  const dice = requireValue(DICE, text);
  if (count * effortOf(dice) > MOST_DICE_IN_ALL)
    refuse('limit', 'That is more than the limit of 100,000,000 dice in all.');
  const random = seededRandom(seed);
  const rolls = Array.from({ length: count }, () => rollDice(dice, random).total);
  const reading = readingOf(dice);
  return {
    json: { rolls, seed, ...(reading && { reading }) },
    text: rolls.map((total) => (reading && count === 1 ? `${total}  (read as ${reading})` : String(total))),
  };
}

export function oddsReport(text: string): CliReport {
  const dice = requireValue(DICE, text);
  const odds = oddsOf(dice) ?? refuse('limit', TOO_MANY_OUTCOMES);
  const [{ min, max, mean }, chances, reading] = [odds, outcomesOf(odds), readingOf(dice)];
  const finite = (end: number): number | null => (Number.isFinite(end) ? end : null);
  let tail = 0;
  const rows = chances
    .toReversed()
    .map(({ value, chance }) => [
      value,
      formatChance(chance, min === max),
      formatChance(value === min ? 1 : (tail += chance), value === min),
    ]);
  return {
    json: { min: finite(min), max: finite(max), mean, chances, ...(reading && { reading }) },
    text: [
      `${reading ?? DICE.write(dice)}: ${describeRange(odds)}, ${Number(mean.toFixed(4))} on average`,
      ...columns([['Total', 'Chance', 'At least'], ...rows.reverse()]),
    ],
  };
}

/** A line for each plain value, named by its path. */
function fieldsOf(path: string, part: unknown): string[][] {
  if (part === null || part === undefined) return [];
  if (typeof part !== 'object')
    return [[`  ${path}`, typeof part === 'string' ? part : JSON.stringify(part)]];
  return Object.entries(part).flatMap(([name, inner]) => fieldsOf(path ? `${path}.${name}` : name, inner));
}
