import { hasErrors, ProblemLog, type Reading, type Source } from '../../core/problem.ts';
import { decodeText } from '../../core/text.ts';
import { checkRules } from './checks.ts';
import { Clauses } from './clauses.ts';
import { parseKif } from './kif.ts';
import { RulesError } from './rules-error.ts';
import type { Rules } from './rules.ts';
import { argumentsOf, formatTerm, nameOf } from './term.ts';

const MOST_FAULTY_SENTENCES = 20;

/** Reads and checks a rulesheet, without running it. */
export function readRules({ file, bytes }: Source): Reading<Rules> {
  const log = new ProblemLog(file);
  const clauses = new Clauses();
  for (const sentence of attempt(log, () => parseKif(decodeText(bytes))) ?? []) {
    attempt(log, () => clauses.add(sentence));
    if (log.problems.length === MOST_FAULTY_SENTENCES) break;
  }
  const { rules } = clauses;
  if (!hasErrors(log.problems)) checkRules(rules, log);
  const roles = rules.flatMap(({ head }) =>
    nameOf(head) === 'role' ? argumentsOf(head).map(formatTerm) : [],
  );
  return log.finish({ file, roles: [...new Set(roles)], rules });
}

function attempt<T>(log: ProblemLog, read: () => T): T | null {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof RulesError)) throw thrown;
    return log.error(thrown.problem.code, thrown.problem.message, thrown.problem.line);
  }
}
