import * as z from 'zod';
import { parseInteger } from '#shared/core/numbers.ts';
import type { Problem } from '#shared/core/problem.ts';
import type { Context } from './context.ts';
import { refuse } from './refusal.ts';

export interface CliReport {
  /** For `--json`, which adds `problems`. */
  json: object;
  /** For people, a line each. */
  text: string[];
  problems?: Problem[];
  /** The input was fine and the answer is no, which is exit code 1. */
  isNo?: boolean;
}

interface Description {
  /** Its words and arguments, such as `deck show <deck>`. */
  usage: string;
  summary: string;
  /** Help by flag. A value that ends in `...`, as in `--set <answer>...`, may be given many times. */
  options?: Record<string, string>;
  /** Any other command stops when it finds that the library was damaged. */
  mendsDamage?: boolean;
}

export interface CliCommand extends Description {
  /** Takes arguments and options in one object, by their names in camelCase. */
  run(input: Record<string, unknown>, context: Context): Promise<CliReport>;
}

export function cliCommand<Schema extends z.ZodType>(
  command: Description & {
    input: Schema;
    run(input: z.output<Schema>, context: Context): CliReport | Promise<CliReport>;
  },
): CliCommand {
  return {
    ...command,
    run: async (input, context) => {
      const checked = command.input.safeParse(input);
      if (checked.success) return command.run(checked.data, context);
      const faults = checked.error.issues.map(({ path, message }) => `--${String(path[0])} ${message}.`);
      return refuse('usage', faults.join(' '));
    },
  };
}

export function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const message = `must be a whole number from ${least} to ${most}`;
  return z.string().transform(parseInteger).pipe(z.int(message).min(least, message).max(most, message));
}

/** A repeatable option whose values may also be separated by commas. */
export const commaList = z
  .array(z.string())
  .default([])
  .transform((values) =>
    values.flatMap((value) => value.split(',').map((item) => item.trim())).filter(Boolean),
  );

/** Rows as lines with their columns aligned. Numbers are set flush right. */
export function columns(rows: readonly (readonly (string | number)[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, String(cell).length);
  }
  const pad = (cell: string | number, i: number): string =>
    typeof cell === 'number' ? String(cell).padStart(widths[i] ?? 0) : cell.padEnd(widths[i] ?? 0);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
