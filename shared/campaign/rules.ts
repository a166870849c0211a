// House rules. A campaign keeps them as the text of an INI file, so that comments and unknown variables last.
import { parseNumber } from '../core/numbers.ts';
import { ProblemLog, type Reading } from '../core/problem.ts';
import { grouped } from '../core/words.ts';
import { type IniEntry, isSameVariable, readIni } from './file/ini.ts';
import { MOST_RATE, type Rates, type Standard, USUAL_RATES } from './notation/money.ts';

export interface HouseRules {
  roundSeconds: number;
  months: string[];
  standard: Standard;
  rates: Rates;
  milesPerHex: number;
  /** What each point of speed covers in a day on the road. */
  milesPerDay: number;
  hoursPerDay: number;
  /** Every variable in force, with those that we do not know last. */
  entries: IniEntry[];
}

export const APP_NAME = 'Sideboard';

const MONTHS =
  'Deepwinter, Thaw, Seedtime, Rains, Blossom, Highsun, Haymaking, Harvest, Vintage, Leaffall, Mists, Longnight';

export const USUAL_RULES = [
  { section: 'Time', variable: 'RoundSeconds', value: '6', label: 'Seconds in a round' },
  { section: 'Time', variable: 'Months', value: MONTHS, label: 'The twelve months' },
  { section: 'Money', variable: 'Standard', value: 'gold', label: 'Money standard' },
  { section: 'Money', variable: 'sp', value: String(USUAL_RATES.sp), label: 'Coppers in 1 sp' },
  { section: 'Money', variable: 'ep', value: String(USUAL_RATES.ep), label: 'Coppers in 1 ep' },
  { section: 'Money', variable: 'gp', value: String(USUAL_RATES.gp), label: 'Coppers in 1 gp' },
  { section: 'Money', variable: 'pp', value: String(USUAL_RATES.pp), label: 'Coppers in 1 pp' },
  { section: 'Travel', variable: 'MilesPerHex', value: '6', label: 'Miles across a hex' },
  { section: 'Travel', variable: 'MilesPerDay', value: '2', label: 'Miles a day at speed 1' },
  { section: 'Travel', variable: 'HoursPerDay', value: '8', label: 'Hours on the road a day' },
] as const;

type Variable = (typeof USUAL_RULES)[number]['variable'];

export function readRules(text: string, file = 'House rules'): Reading<HouseRules> {
  const log = new ProblemLog(file);
  const given = readIni(text, log);
  const unknown = given.filter((entry) => !USUAL_RULES.some((rule) => isSameVariable(rule, entry)));
  for (const { section, variable, line } of unknown)
    log.warn(
      'unknown-rule',
      `[${section}] ${variable} is no rule of Sideboard’s. It is kept, and templates can use it.`,
      line,
    );
  const known = USUAL_RULES.map((rule) => {
    const own = given.filter((entry) => isSameVariable(rule, entry));
    const last = own.at(-1);
    if (own.length > 1)
      log.warn('repeated-rule', `${rule.variable} is set again, and this value counts.`, last?.line);
    return { ...rule, value: last?.value ?? rule.value, line: last?.line };
  });

  const read = <Value>(name: Variable, expected: string, parse: (value: string) => Value | null): Value => {
    const { value = '', line } = known.find(({ variable }) => variable === name) ?? {};
    // After an error the rules are thrown away, so the null never gets out.
    return (parse(value) ??
      log.error('bad-rule', `${name} must be ${expected}, not “${value}”.`, line)) as Value;
  };
  const number = (name: Variable, least: number, most: number): number =>
    read(
      name,
      `a ${Number.isInteger(least) ? 'whole ' : ''}number from ${least} to ${grouped(most)}`,
      (value) => {
        const parsed = parseNumber(value) ?? NaN;
        return parsed >= least && parsed <= most && (Number.isInteger(parsed) || !Number.isInteger(least))
          ? parsed
          : null;
      },
    );
  const rate = (coin: Variable): number => number(coin, 1, MOST_RATE);

  return log.finish({
    roundSeconds: number('RoundSeconds', 1, 3600),
    months: read('Months', 'twelve names with commas between them', (value) => {
      const names = value
        .split(',')
        .map((name) => name.trim())
        .filter(Boolean);
      return names.length === 12 ? names : null;
    }),
    standard: read('Standard', 'gold or dollar', (value) =>
      /^(gold|gp)$/i.test(value) ? 'gold' : /^(dollars?|\$)$/i.test(value) ? 'dollar' : null,
    ),
    rates: { ...USUAL_RATES, sp: rate('sp'), ep: rate('ep'), gp: rate('gp'), pp: rate('pp') },
    milesPerHex: number('MilesPerHex', 0.01, 10_000),
    milesPerDay: number('MilesPerDay', 0.01, 10_000),
    hoursPerDay: number('HoursPerDay', 1, 24),
    entries: [...known, ...unknown].map(({ section, variable, value }) => ({ section, variable, value })),
  });
}

let remembered: { text: string; rules: HouseRules } | undefined;

/** For a campaign's own rules, which have been checked. Nearly everything asks for them, so the last are kept. */
export function rulesOf({ setting: { rules: text } }: { setting: { rules: string } }): HouseRules {
  if (remembered?.text === text) return remembered.rules;
  const { value: rules } = readRules(text);
  if (!rules) throw new Error('The campaign’s house rules cannot be read');
  remembered = { text, rules };
  return rules;
}
