import fs from 'node:fs/promises';
import path from 'node:path';
import { LIMITS } from '#shared/core/limits.ts';
import { fileStem } from '#shared/core/paths.ts';
import { PICTURE_ENDING } from '#shared/cards/import/lackey/pictures.ts';

const DEEPEST = 4;
/** Pictures that are put into the folder show up after this long. */
const FRESH_MS = 30_000;

/** Paths by `NAME` and by `FOLDER/NAME`, in capitals and without the extension. */
export type Listing = Map<string, string>;

let last: { folder: string; at: number; listing: Promise<Listing | null> } | undefined;

/** Null if the folder cannot be read. */
export function listPictures(folder: string, { afresh = false } = {}): Promise<Listing | null> {
  if (afresh || last?.folder !== folder || Date.now() - last.at > FRESH_MS) {
    last = { folder, at: Date.now(), listing: walk(folder).catch(() => null) };
  }
  return last.listing;
}

export function pictureIn(listing: Listing, names: readonly string[]): string | undefined {
  return names.map((name) => listing.get(name.toUpperCase())).find(Boolean);
}

async function walk(root: string): Promise<Listing> {
  const listing: Listing = new Map();
  const folders = [{ folder: root, depth: 0 }];
  let seen = 0;
  for (const { folder, depth } of folders) {
    const reading = fs.readdir(folder, { withFileTypes: true });
    for (const entry of await (depth === 0 ? reading : reading.catch(() => []))) {
      if (++seen > LIMITS.entries) return listing;
      const file = path.join(folder, entry.name);
      if (entry.isDirectory() && depth < DEEPEST) folders.push({ folder: file, depth: depth + 1 });
      else if (PICTURE_ENDING.test(entry.name)) {
        const name = fileStem(entry.name)
          .toUpperCase()
          .replace(/\.\d+_CARD$/, '');
        listing.set(name, file).set(`${path.basename(folder).toUpperCase()}/${name}`, file);
      }
    }
  }
  return listing;
}
