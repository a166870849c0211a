import { formatProblem, hasErrors } from '#shared/core/problem.ts';
import type { CliReport } from '../core/cli-command.ts';

export interface Output {
  out: (text: string) => void;
  err: (text: string) => void;
}

/** Prints a command's report, and returns the exit code: 0 done, 1 the answer is no, 2 bad input or usage. */
export function printReport(
  { json, text, problems = [], isNo }: CliReport,
  asJson: boolean,
  output: Output,
): number {
  output.err(asLines(problems.map(formatProblem)));
  output.out(asJson ? `${JSON.stringify({ ...json, problems }, null, 2)}\n` : asLines(text));
  return isNo ? 1 : hasErrors(problems) ? 2 : 0;
}

/** Names come from other people's files, and a terminal would act on control characters in them. */
function asLines(lines: readonly string[]): string {
  return lines.map((line) => `${line.replace(/(?![\n\t])\p{Cc}/gu, '\ufffd')}\n`).join('');
}
