// A portable Linux build has no installer, so it adds itself to the user's own menu and file types.
import { execFile } from 'node:child_process';
import fs from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import type { Written } from '#shared/calls/library.ts';
import { type Problem, warning } from '#shared/core/problem.ts';
import { encodeText } from '#shared/core/text.ts';
import { appCommand } from '../core/app-command.ts';
import { kindOfPath, writeSafely } from '../core/files.ts';
import { APP_DIR, xdgDataHome } from '../core/folders.ts';
import { refuse, refuseFailure } from '../core/refusal.ts';
import { desktopEntry, MIME_PACKAGE } from './entry.ts';

const ENTRY = 'applications/sideboard.desktop';
const MIME = 'mime/packages/sideboard.xml';
const ICON = 'icons/hicolor/scalable/apps/sideboard.svg';
const INDEXERS = [
  { program: 'update-mime-database', folder: 'mime', from: 'shared-mime-info' },
  { program: 'update-desktop-database', folder: 'applications', from: 'desktop-file-utils' },
];

export const CAN_REGISTER = process.platform === 'linux';

/** False too if the entry starts another copy, or this one from where it was before a move. */
export async function isRegistered(): Promise<boolean> {
  return (await fs.readFile(placeOf(ENTRY), 'utf8').catch(() => '')) === ownEntry();
}

export async function register(): Promise<Written> {
  checkSystem();
  await writeSafely(placeOf(ICON), await fs.readFile(path.join(APP_DIR, 'resources/icon.svg')));
  await writeSafely(placeOf(MIME), encodeText(MIME_PACKAGE));
  await writeSafely(placeOf(ENTRY), encodeText(ownEntry()));
  return { written: [ENTRY, MIME, ICON].map(placeOf), problems: await reindex() };
}

export async function unregister(): Promise<{ removed: string[]; problems: Problem[] }> {
  checkSystem();
  const removed: string[] = [];
  for (const file of [ENTRY, MIME, ICON].map(placeOf)) {
    if (!(await kindOfPath(file))) continue;
    await fs.rm(file).catch((failure: unknown) => refuseFailure(failure, 'remove the file', file));
    removed.push(file);
  }
  return { removed, problems: removed.length > 0 ? await reindex() : [] };
}

function checkSystem(): void {
  if (!CAN_REGISTER) refuse('not-linux', 'On this system, the installer adds Sideboard to the desktop.');
}

function placeOf(file: string): string {
  return path.join(xdgDataHome(), file);
}

function ownEntry(): string {
  const [program, ...args] = appCommand();
  const { APPIMAGE, APPDIR } = process.env;
  // An AppImage is mounted at another place on every run.
  return desktopEntry([APPIMAGE && APPDIR && program.startsWith(APPDIR) ? APPIMAGE : program, ...args]);
}

async function reindex(): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const { program, folder, from } of INDEXERS) {
    await promisify(execFile)(program, [placeOf(folder)]).catch(() => {
      const message = `${program} did not run, so the desktop may not know what opens .dck files. Install ${from} and try again.`;
      problems.push(warning('no-desktop-tool', message));
    });
  }
  return problems;
}
