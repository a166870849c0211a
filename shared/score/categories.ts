// A score as the history keeps it: the points of each row of the sheet, under that row's title.
import { tidy } from './calculate.ts';
import type { Score } from './evaluate.ts';
import { CURRENT_TOTAL, type ScoreModule } from './module.ts';
import type { Row } from './rows.ts';

/** Rows with the same title are one category. */
export function categoriesOf(
  module: ScoreModule,
  rows: readonly Row[],
  { lines }: Score,
): [string, number][] {
  const points = new Map(lines.map((line) => [`${line.from} ${line.index}`, line.points]));
  const inputs = inputsOfCalcs(module);
  const categories = new Map<string, number>();
  for (const row of rows) {
    const earned = row.calc === undefined ? points.get(row.key) : points.get(`calc ${row.calc}`);
    if (earned === undefined) continue;
    const isFormula = !row.control && !module.calcs[row.calc]?.title;
    const title = (isFormula ? inputs[row.calc]?.join(', ') : row.title) || 'Other points';
    categories.set(title, tidy((categories.get(title) ?? 0) + earned));
  }
  return [...categories];
}

/** For each calc, the titles of the controls that its `var1` comes from. They name a calc that has no title. */
function inputsOfCalcs({ controls, calcs }: ScoreModule): string[][] {
  const sources = new Map<string, string[]>([[CURRENT_TOTAL, []]]);
  for (const control of controls.toReversed())
    if ('varname' in control) sources.set(control.varname, [control.title]);
  return calcs.map(({ var1, outVarname }) => {
    const titles = [...new Set(var1.flatMap((name) => sources.get(name) ?? []))];
    if (outVarname) sources.set(outVarname, titles);
    return titles;
  });
}
