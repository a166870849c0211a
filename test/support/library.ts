// A real library in a scratch folder, reached as the command line and the windows reach it.
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { runCli } from '#main/cli/run.ts';
import { openContext } from '#main/core/context.ts';
import { FEATURES } from '#main/features.ts';
import { importPaths } from '#main/library/import.ts';
import { installStarter } from '#main/library/starter.ts';
import { scratchDir, writeFiles } from './files.ts';
import { copyStarterLibrary } from './starter.ts';
import { actAsWindow } from './window.ts';

export async function openLibrary({ starter = false, dir = scratchDir(onTestFinished) } = {}) {
  const dataDir = path.join(dir, 'library');
  if (starter) await copyStarterLibrary(dataDir);
  const context = await openContext(FEATURES, { dataDir, locale: 'en', localeIsGiven: false });
  onTestFinished(() => context.store.close());
  if (starter) await installStarter(context);

  return {
    dir,
    context,
    dataDir,
    ...actAsWindow(context),
    at: (name) => path.join(dir, name),
    write: (files) => writeFiles(dir, files),
    import: (...names) =>
      importPaths(
        context,
        names.map((name) => path.resolve(dir, name)),
      ),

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
