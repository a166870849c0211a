import * as z from 'zod';
import { parseNumber } from '#shared/core/numbers.ts';
import { cliCommand, wholeNumber } from '../core/cli-command.ts';

const LONGEST_BENCH_SECONDS = 3600;
const SECONDS = `must be a number above 0, up to ${LONGEST_BENCH_SECONDS}`;
const ENGINE_HELP = 'plain, or network where the game can be compiled';

const engine = z.enum(['plain', 'network'], 'must be plain or network');

// The reasoner is loaded only by a command that runs, since every command line loads this module.
export const commands = [
  cliCommand({
    usage: 'play trace <game>',
    summary: 'play one seeded random game of a package, and print every move',
    options: { '--seed <n>': 'picks the moves (1 if not given)', '--engine <kind>': ENGINE_HELP },
    input: z.object({
      game: z.string(),
      seed: wholeNumber(0, 2 ** 32 - 1).default(1),
      engine: engine.default('plain'),
    }),
    run: async (input, { store }) => (await import('./reports.ts')).traceReport(store, input),
  }),

  cliCommand({
    usage: 'play bench <game>',
    summary: 'measure how fast one thread plays a package’s random games',
    options: { '--seconds <n>': 'how long to play (3 if not given)', '--engine <kind>': ENGINE_HELP },
    input: z.object({
      game: z.string(),
      seconds: z
        .string()
        .transform(parseNumber)
        .pipe(z.number(SECONDS).positive(SECONDS).max(LONGEST_BENCH_SECONDS, SECONDS))
        .default(3),
      engine: engine.default('network'),
    }),
    run: async (input, { store }) => (await import('./reports.ts')).benchReport(store, input),
  }),
];
