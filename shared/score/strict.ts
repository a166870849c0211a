import { type Problem, warning } from '../core/problem.ts';
import { listed } from '../core/words.ts';
import { isPlainCalc, type ScoreModule } from './module.ts';
import { isDict, type PlistValue } from './plist.ts';
import { calcTitles } from './titles.ts';
import { isAddition, moduleDict } from './write.ts';

/** What a strict export leaves out of a module, and what follows from that. */
export function strictLosses(module: ScoreModule): Problem[] {
  const titles = calcTitles(module);
  const unexplained = new Set(additionsIn(moduleDict(module)));
  const loss = (keys: string[], names: string[], say: (names: string) => string): string[] => {
    for (const key of keys) unexplained.delete(key);
    return names.length > 0
      ? [
          say(
            listed(
              [...new Set(names)].map((name) => `“${name}”`),
              40,
            ),
          ),
        ]
      : [];
  };
  const controls = (has: (control: ScoreModule['controls'][number]) => unknown): string[] =>
    module.controls.filter(has).map(({ title }) => title);
  const calcs = (has: (calc: ScoreModule['calcs'][number]) => unknown): string[] =>
    module.calcs.flatMap((calc, index) => (has(calc) ? (titles[index] ?? '') : []));

  const messages = [
    loss(
      ['x-calcs'],
      calcs((calc) => !isPlainCalc(calc)),
      (names) => `the calcs ${names}. Totals will differ`,
    ),
    loss(
      ['x-expansion', 'x-unless', 'x-setupIds'],
      [...module.controls, ...module.calcs].flatMap(({ expansion, unless }) =>
        [expansion ?? [], unless ?? []].flat(),
      ),
      (names) => `the choice of ${names}. Those rows always count`,
    ),
    loss(
      ['x-min', 'x-max'],
      controls((control) => 'min' in control || 'max' in control),
      (names) => `the minimum and maximum of ${names}`,
    ),
    loss(
      ['x-exclusive'],
      controls((control) => 'exclusive' in control && control.exclusive),
      (names) => `that only one player may hold ${names}`,
    ),
    loss(
      ['x-lowestWins'],
      module.lowestWins ? [module.info.name] : [],
      (name) => `that the lowest total wins ${name}`,
    ),
    loss(
      ['x-tieBreakers'],
      module.tieBreakers?.map(({ title }) => title) ?? [],
      (names) => `the tie-breakers ${names}`,
    ),
    loss(
      ['x-title'],
      calcs((calc) => isPlainCalc(calc) && calc.title),
      (names) => `the titles of the calcs ${names}`,
    ),
    loss([], [...unexplained], (names) => `the keys ${names}`),
  ];
  return messages.flat().map((message) => warning('left-out', `Strict export left out ${message}.`));
}

function additionsIn(value: PlistValue): string[] {
  if (Array.isArray(value)) return value.flatMap(additionsIn);
  if (!isDict(value)) return [];
  return Object.entries(value).flatMap(([key, item]) => (isAddition(key) ? key : additionsIn(item)));
}
