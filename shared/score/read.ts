import { hasErrors, ProblemLog, type Reading, type Source } from '../core/problem.ts';
import { Fields } from './fields.ts';
import {
  ADDED_CALC_TYPES,
  type Calc,
  CURRENT_TOTAL,
  PLAIN_CALC_TYPES,
  type ScoreModule,
  variablesUsedBy,
} from './module.ts';
import { isDict, type PlistDict, readPlist } from './plist.ts';
import {
  readCalc,
  readControl,
  readInfo,
  readSetupIds,
  readTieBreaker,
  withoutUndefined,
} from './read-parts.ts';

/** More faults than this say only that the file is no module, and listing them all would be slow. */
const MOST_PROBLEMS = 200;

/** Reads a Score module from an XML or binary plist. */
export function readModule({ file, bytes }: Source): Reading<ScoreModule> {
  const log = new ProblemLog(file);
  const document = readPlist(bytes, log);
  if (!document || hasErrors(log.problems)) return log.finish<ScoreModule>(null);
  const root = isDict(document.root) ? new Fields(document.root, 'The module', document, log) : null;
  if (!root?.has('ui')) {
    return log.finish<ScoreModule>(
      log.error('not-a-module', 'This plist is no Score module: it has no “ui” array.'),
    );
  }
  const module = readParts(root, log);
  if (isGivenUp(log)) log.error('limit', `Reading stopped after ${MOST_PROBLEMS} problems.`);
  return log.finish(module);
}

/** As much of a module as can be read, for the editor. `name` stands in if it has none. */
export function readDespiteErrors(dict: PlistDict, name: string): ScoreModule {
  const log = new ProblemLog(`${name}.plist`);
  return readParts(new Fields(dict, 'The module', { root: dict, lineOf: () => undefined }, log), log);
}

function readParts(root: Fields, log: ProblemLog): ScoreModule {
  const info = readInfo(root.dict('info'), log);
  const controls = (root.dicts('ui', 'Control') ?? []).flatMap((fields) =>
    isGivenUp(log) ? [] : (readControl(fields) ?? []),
  );
  const variables = new Set([CURRENT_TOTAL, ...controls.flatMap((c) => ('varname' in c ? c.varname : []))]);
  const checkVariables = (names: string[], fields: Fields): void => {
    for (const name of new Set(names)) {
      if (!variables.has(name) && log.problems.length < MOST_PROBLEMS && !hasErrors(log.problems))
        fields.warn('unset-variable', `nothing before it sets “${name}”, so that is 0.`);
    }
  };
  const calcs = calcsInOrder(root).flatMap(({ fields, types }) => {
    const calc = isGivenUp(log) ? null : readCalc(fields, types);
    if (calc) checkVariables(variablesUsedBy(calc), fields);
    if (calc?.outVarname) variables.add(calc.outVarname);
    return calc ?? [];
  });
  const tieBreakers = root.dicts('x-tieBreakers', 'Tie-breaker')?.flatMap((fields) => {
    if (isGivenUp(log)) return [];
    const tieBreaker = readTieBreaker(fields);
    checkVariables(tieBreaker.var1, fields);
    return tieBreaker;
  });
  const setupIds = root
    .dicts('x-setupIds', 'Set-up entry')
    ?.flatMap((fields) => (isGivenUp(log) ? [] : readSetupIds(fields)));
  const lowestWins = root.flag('x-lowestWins');
  return withoutUndefined({ info, controls, calcs, lowestWins, tieBreakers, setupIds, ...root.unknown() });
}

function isGivenUp({ problems }: ProblemLog): boolean {
  return problems.length >= MOST_PROBLEMS && hasErrors(problems.slice(0, MOST_PROBLEMS));
}

/** Each of `x-calcs` runs `after` so many of `calcs`, or after all of them. */
function calcsInOrder(root: Fields): { fields: Fields; types: readonly Calc['type'][] }[] {
  const plain = root.dicts('calcs', 'Calc') ?? [];
  const added = root.dicts('x-calcs', 'Added calc') ?? [];
  return [
    ...added.map((fields) => ({
      fields,
      types: ADDED_CALC_TYPES,
      at: fields.number('after') ?? plain.length,
    })),
    ...plain.map((fields, at) => ({ fields, types: PLAIN_CALC_TYPES, at })),
  ].sort((a, b) => a.at - b.at);
}
