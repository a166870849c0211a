// Sorts the files of an import into those that make one game.
import path from 'node:path';
import { kindOfGameFile } from '#shared/cards/import/recognise.ts';
import { kindOfCardList } from '#shared/cards/lotr/lists/recognise.ts';
import { fileExtension, fileName } from '#shared/core/paths.ts';
import { decodeHead } from '#shared/core/text.ts';
import type { IncomingFile } from '../../core/feature.ts';

export interface GameFolder {
  kind: 'lackey' | 'octgn';
  /** Its `plugininfo.txt` or `definition.xml`. */
  main: IncomingFile;
  files: IncomingFile[];
}

/** Each file belongs to the nearest game above it. A plugin for the LOTR TCG is left to be read as its card text. */
export function gameFolders(files: readonly IncomingFile[]): GameFolder[] {
  const folders = new Map<string, GameFolder>();
  for (const main of files) {
    const kind = kindOfMain(main);
    if (kind) folders.set(path.dirname(main.file), { kind, main, files: [] });
  }
  if (folders.size === 0) return [];
  for (const file of files) {
    let folder = path.dirname(file.file);
    while (!folders.has(folder) && folder !== path.dirname(folder)) folder = path.dirname(folder);
    folders.get(folder)?.files.push(file);
  }
  const isLotrList = ({ file, bytes }: IncomingFile): boolean =>
    fileExtension(file) === 'txt' && kindOfCardList(bytes) === 'lackey';
  return [...folders.values()].filter((folder) => !folder.files.some(isLotrList));
}

/** Lone OCTGN sets by their game, and lone Lackey card files by their folder. Any other file stands alone. */
export function bundleKey({ file, bytes }: IncomingFile): string {
  const kind = kindOfGameFile(bytes);
  if (kind === 'octgn-set')
    return `octgn ${/\bgameId\s*=\s*["']([^"']*)/i.exec(decodeHead(bytes))?.[1]?.toLowerCase() ?? ''}`;
  if (kind === 'lackey')
    return `lackey ${path.dirname(file)} ${decodeHead(bytes)
      .split(/[\r\n]/, 1)
      .join()
      .toLowerCase()}`;
  return kind === 'json' ? kind : file;
}

function kindOfMain({ file, bytes }: IncomingFile): GameFolder['kind'] | null {
  if (fileName(file).toLowerCase() === 'plugininfo.txt') return 'lackey';
  return fileExtension(file) === 'xml' && kindOfGameFile(bytes) === 'octgn-game' ? 'octgn' : null;
}
