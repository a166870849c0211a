import { Command, Option } from 'commander';
import { version } from '../../package.json';
import type { CliCommand } from '../core/cli-command.ts';
import type { Output } from './output.ts';

export interface CommonOptions {
  dataDir?: string;
  locale?: string;
}

interface Actions {
  runCommand(command: CliCommand, input: Record<string, unknown>, options: CommonOptions): Promise<void>;
  openApp(files: string[], options: CommonOptions): Promise<void>;
}

/** Lays the features' commands out for Commander, which parses the arguments and writes the help. */
export function buildProgram(commands: readonly CliCommand[], output: Output, actions: Actions): Command {
  const program = new Command('sideboard')
    .description('Opens the app, with any files given. With a command, it works without a window.')
    .version(version)
    .option('--data-dir <dir>', 'where the library is kept (or SIDEBOARD_DATA_DIR)')
    .option('--locale <ll_CC>', 'the language and country of game data')
    .option('--json', 'print one JSON object')
    .argument('[files...]')
    .helpCommand(true)
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: output.out, writeErr: output.err, outputError: () => undefined });
  program.action((files: string[]) => actions.openApp(files, program.opts()));

  for (const command of commands) {
    const leaf = addLeaf(program, command.usage).description(command.summary);
    for (const [flags, help] of Object.entries(command.options ?? {})) leaf.addOption(toOption(flags, help));
    leaf.action(() => {
      const named = leaf.registeredArguments.map(
        (argument, i) => [argument.name(), leaf.processedArgs[i]] as const,
      );
      return actions.runCommand(
        command,
        { ...leaf.optsWithGlobals(), ...Object.fromEntries(named) },
        program.opts(),
      );
    });
  }
  return program;
}

/** `deck show <deck>` goes into the group `deck`, which is made on first use. */
function addLeaf(program: Command, usage: string): Command {
  const [, group, rest] = /^(\w+) (\w.*)$/.exec(usage) ?? [];
  if (group === undefined || rest === undefined) return program.command(usage);
  const parent =
    program.commands.find((existing) => existing.name() === group) ??
    program.command(group).description(`see: sideboard ${group} --help`);
  return parent.command(rest);
}

function toOption(flags: string, help: string): Option {
  const option = new Option(flags.replace(/\.\.\.$/, ''), help);
  return flags.endsWith('...')
    ? option.argParser((value, earlier?: string[]) => [...(earlier ?? []), value])
    : option;
}
