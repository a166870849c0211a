import { error, type Problem } from '../../core/problem.ts';

/** A fault of a rulesheet, or of a move under it. */
export class RulesError extends Error {
  readonly problem: Problem;

  constructor(code: string, message: string, { file, line }: Pick<Problem, 'file' | 'line'> = {}) {
    super(message);
    this.problem = { ...error(code, message, file), ...(line !== undefined && { line }) };
  }
}
