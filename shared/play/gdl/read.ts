import { formatMebibytes } from '../../core/limits.ts';
import { hasErrors, ProblemLog, type Reading, type Source } from '../../core/problem.ts';
import { decodeText } from '../../core/text.ts';
import { checkRules, withoutUnsafeOptionalRules } from './checks.ts';
import { Clauses } from './clauses.ts';
import { parseKif } from './kif.ts';
import { RulesError } from './rules-error.ts';
import type { Rules } from './rules.ts';
import { argumentsOf, formatTerm, nameOf } from './term.ts';

/** Of errors, and again of warnings. */
const MOST_PROBLEMS = 20;
const MOST_ROLES = 255;
const MOST_BYTES = 4 * 2 ** 20;

/** Reads and checks a rulesheet, without running it. */
export function readRules({ file, bytes }: Source): Reading<Rules> {
  const log = new ProblemLog(file);
  if (bytes.length > MOST_BYTES)
    return log.finish<Rules>(
      log.error('limit', `The rulesheet is larger than the limit of ${formatMebibytes(MOST_BYTES)}.`),
    );
  const clauses = new Clauses();
  for (const sentence of attempt(log, () => parseKif(decodeText(bytes))) ?? []) {
    attempt(log, () => clauses.add(sentence));
    if (log.problems.length === MOST_PROBLEMS) break;
  }
  const rules = withoutUnsafeOptionalRules(clauses.rules, log);
  if (!hasErrors(log.problems)) checkRules(rules, log);
  const named = rules.flatMap(({ head }) =>
    nameOf(head) === 'role' ? argumentsOf(head).map(formatTerm) : [],
  );
  const roles = [...new Set(named)];
  if (roles.length > MOST_ROLES)
    log.error('rules-too-large', `The rules name more than ${MOST_ROLES} roles.`);
  const { value, problems } = log.finish({ file, roles, rules });
  const counts = { error: 0, warning: 0 };
  return { value, problems: problems.filter(({ severity }) => counts[severity]++ < MOST_PROBLEMS) };
}

function attempt<T>(log: ProblemLog, read: () => T): T | null {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof RulesError)) throw thrown;
    return log.error(thrown.problem.code, thrown.problem.message, thrown.problem.line);
  }
}
