// Pictures of cards, from a folder of the user's. They stay there, and are found by their file names.
import fs from 'node:fs/promises';
import path from 'node:path';
import type { CallContext } from '../core/calls.ts';
import type { Context } from '../core/context.ts';
import { refuse } from '../core/refusal.ts';
import { pictureType } from '../library/games/pictures.ts';
import { inEnglish } from './card-names.ts';
import { rowOfGame, setGameColumn } from './store.ts';
import { requireGame } from './table.ts';

const PICTURES = '{,*/,*/*/}*.{png,jpg,jpeg,webp,gif,avif,PNG,JPG,JPEG}';
const MOST_BYTES = 8 * 1024 * 1024;
const MOST_FILES = 20_000;

/** Returns how many cards have a picture there, or null if the user cancels. */
export async function choosePictures(context: CallContext, gameId: string): Promise<number | null> {
  const folder = await context.platform.chooseFolder({ title: 'Pictures of the cards' });
  if (folder === null) return null;
  const { size } = await filesByCard(context, gameId, folder);
  if (size === 0)
    refuse('not-found', 'No picture in this folder is named after a card, as Village.jpg is.', folder);
  await setPictureFolder(context, gameId, folder);
  return size;
}

export function setPictureFolder({ store }: Context, gameId: string, folder: string | null): Promise<void> {
  return store.write(['randomizer-games'], () => setGameColumn(store, gameId, 'picture_folder', folder));
}

/** As `data:` addresses, by card. A card whose picture is missing or cannot be read has none. */
export async function picturesOf(
  context: Context,
  gameId: string,
  cardIds: string[],
): Promise<Record<string, string>> {
  const folder = rowOfGame(context.store, gameId)?.pictureFolder;
  if (!folder) return {};
  const files = await filesByCard(context, gameId, folder);
  const read = async (id: string): Promise<[string, string][]> => {
    const file = files.get(id) ?? '';
    const stats = await fs.stat(file);
    const bytes = stats.isFile() && stats.size <= MOST_BYTES ? await fs.readFile(file) : undefined;
    const type = bytes && pictureType(bytes);
    return type ? [[id, `data:image/${type};base64,${bytes.toString('base64')}`]] : [];
  };
  return Object.fromEntries((await Promise.all(cardIds.map((id) => read(id).catch(() => [])))).flat());
}

/** A name is a card's id or title in any language, and may have a set before it: `baseset_village.jpg`. */
async function filesByCard(context: Context, gameId: string, folder: string): Promise<Map<string, string>> {
  const { find } = inEnglish(context.store, requireGame(context, gameId));
  const files = new Map<string, string>();
  let seen = 0;
  for await (const file of fs.glob(PICTURES, { cwd: folder })) {
    if (++seen > MOST_FILES) break;
    const { name } = path.parse(file);
    const ids =
      [name, name.slice(name.lastIndexOf('_') + 1)].map(find).find((found) => found.length > 0) ?? [];
    for (const id of ids.includes(name) ? [name] : ids)
      if (id === name || !files.has(id)) files.set(id, path.join(folder, file));
  }
  return files;
}
