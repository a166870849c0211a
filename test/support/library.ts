// A real library in a scratch folder, reached as the command line and the windows reach it.
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { runCli } from '#main/cli/run.ts';
import { openContext } from '#main/core/context.ts';
import { UNWATCHED } from '#main/core/job.ts';
import { FEATURES } from '#main/features.ts';
import { importPaths } from '#main/library/import.ts';
import { installStarter } from '#main/library/starter.ts';
import { scratchDir, writeFiles } from './files.ts';

export async function openLibrary({ starter = false, dir = scratchDir(onTestFinished) } = {}) {
  const dataDir = path.join(dir, 'library');
  const context = await openContext(FEATURES, { dataDir, locale: 'en', localeIsGiven: false });
  onTestFinished(() => context.store.close());
  if (starter) await installStarter(context);

  /** Stands for the person at the desk: what they pick in a dialog, and what they were shown. */
  const desk = { picks: null, shown: [], told: [], recent: [] };
  const platform = {
    chooseFiles: async () => [desk.picks],
    chooseFolder: async () => desk.picks,
    chooseSavePath: async () => desk.picks,
    show: ({ route }) => desk.shown.push(route),
    tell: (event) => desk.told.push(event),
    watchFile: () => undefined,
    reloadWindows: () => undefined,
    noteRecentFile: (file) => desk.recent.push(file),
    runInBackground: (job, input) => job.run(context, input, UNWATCHED),
  };

  return {
    dir,
    context,
    desk,
    at: (name) => path.join(dir, name),
    write: (files) => writeFiles(dir, files),
    import: (...names) =>
      importPaths(
        context,
        names.map((name) => path.resolve(dir, name)),
      ),

    async call(name, input = {}) {
      const handlers = await FEATURES.find((feature) => name.startsWith(`${feature.name}:`)).calls();
      return handlers(name, input, { ...context, platform });
    },

    /** Runs a command with `--json`. `code` is its exit code. */
    async cli(...args) {
      const { code, out, err } = await runInProcess([...args, '--json', '--data-dir', dataDir]);
      return { code, err, ...JSON.parse(out) };
    },

    text: (...args) => runInProcess([...args, '--data-dir', dataDir]),
  };
}

async function runInProcess(args) {
  const printed = { out: '', err: '' };
  const locale = args.includes('--locale') ? [] : ['--locale', 'en'];
  const code = await runCli([...args, ...locale], {
    out: (text) => (printed.out += text),
    err: (text) => (printed.err += text),
  });
  return { code, ...printed };
}
