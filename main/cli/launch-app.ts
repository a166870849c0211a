import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appCommand } from '../core/app-command.ts';
import { kindOfPath } from '../core/files.ts';
import { refuse } from '../core/refusal.ts';
import type { CommonOptions } from './program.ts';
import { sandboxAdvice } from './sandbox-advice.ts';

/** Starts the app, and waits for it to end. */
export async function launchApp(
  files: readonly string[],
  { dataDir, locale }: CommonOptions,
): Promise<number> {
  for (const file of files) {
    if (!file.startsWith('file://') && !(await kindOfPath(file))) {
      refuse('usage', `“${file}” is neither a command nor a file. See: sideboard --help`);
    }
  }
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    refuse(
      'no-display',
      'There is no display to open a window on. The commands work without one: sideboard --help',
    );
  }
  const [program, ...ownArgs] = appCommand();
  const args = [
    ...ownArgs,
    ...(dataDir === undefined ? [] : [`--data-dir=${dataDir}`]),
    ...(locale === undefined ? [] : [`--locale=${locale}`]),
    '--',
    ...files,
  ];
  const app = spawn(program, args, {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  const [code] = (await once(app, 'exit')) as [number | null];
  // Chromium aborts when it has no sandbox.
  const advice = code === null ? sandboxAdvice(program) : null;
  return advice ? refuse('no-sandbox', advice) : (code ?? 1);
}
