import { CommanderError } from 'commander';
import { parseLocale } from '#shared/core/locale.ts';
import { error } from '#shared/core/problem.ts';
import type { CliCommand, CliReport } from '../core/cli-command.ts';
import { type ContextOptions, loadParts } from '../core/context.ts';
import { chooseDataDir } from '../core/folders.ts';
import { problemsOf, refuse } from '../core/refusal.ts';
import { FEATURES } from '../features.ts';
import { openLibrary } from '../library/backups/loss.ts';
import { launchApp } from './launch-app.ts';
import { type Output, printReport } from './output.ts';
import { buildProgram, type CommonOptions } from './program.ts';
import { runSafeguarded } from './safeguard.ts';

/** Runs one command line, and returns its exit code. */
export async function runCli(args: readonly string[], output: Output): Promise<number> {
  const asJson = args.includes('--json');
  let code = 0;
  const program = buildProgram(await loadParts(FEATURES, 'commands'), output, {
    runCommand: async (command, input, options) => {
      code = printReport(await runCommand(command, input, options), asJson, output);
    },
    openApp: async (files, options) => {
      code = await launchApp(files, options);
    },
  });
  try {
    await program.parseAsync(args, { from: 'user' });
    return code;
  } catch (failure) {
    if (failure instanceof CommanderError && failure.exitCode === 0) return 0;
    const problems =
      failure instanceof CommanderError ? [error('usage', usageMessage(failure))] : problemsOf(failure);
    return printReport({ json: {}, text: [], problems }, asJson, output);
  }
}

async function runCommand(
  command: CliCommand,
  input: Record<string, unknown>,
  options: CommonOptions,
): Promise<CliReport> {
  const context = await openLibrary(FEATURES, contextOptions(options));
  try {
    return await runSafeguarded(command, input, context);
  } finally {
    await context.store.close();
  }
}

function contextOptions({ dataDir, locale }: CommonOptions): ContextOptions {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const system = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  const given =
    locale === undefined
      ? null
      : (parseLocale(locale) ??
        refuse('usage', `--locale takes a code such as de or de_AT, not “${locale}”.`));
  return {
    dataDir: chooseDataDir(dataDir),
    locale: given ?? parseLocale(system) ?? 'en',
    localeIsGiven: given !== null,
  };
}

function usageMessage({ code, message }: CommanderError): string {
  const cause =
    code === 'commander.help' ? 'a command is missing' : message.replace(/^error: /, '').replace('\n', ' ');
  return `Usage: ${cause.replace(/\.$/, '')}. See: sideboard --help`;
}
