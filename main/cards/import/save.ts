import path from 'node:path';
import type { ImportedItem } from '#shared/calls/library.ts';
import type { GameDefinition } from '#shared/cards/definition.ts';
import type { GameData } from '#shared/cards/game-data.ts';
import { PICTURE_ENDING } from '#shared/cards/import/lackey/pictures.ts';
import { haveLikeColumns, mergeGames } from '#shared/cards/import/merge.ts';
import { LOTR } from '#shared/cards/lotr/definition.ts';
import { freeSlug } from '#shared/core/fold.ts';
import { fileStem } from '#shared/core/paths.ts';
import type { ImportContext, IncomingFile } from '../../core/feature.ts';
import { writeSafely } from '../../core/files.ts';
import { PICTURES_FOLDER } from '../../core/folders.ts';
import { linkItem } from '../../library/games/items.ts';
import { importItem } from '../../library/items.ts';
import type { Store } from '../../store/store.ts';
import { cardGameItem, cardGameKind } from '../item-kind.ts';
import { changePictureSources, pictureSources } from '../pictures/settings.ts';
import { unpackedName } from '../pictures/ways.ts';
import {
  CARD_GAMES,
  findStoredGame,
  prepareGame,
  type PreparedGame,
  putGame,
  readDefinition,
  readGameData,
  requireStoredGame,
  storedGames,
} from '../store.ts';

/** Adds a game, or lays it over the version that the library has. `files` may hold its pictures. */
export async function saveGame(
  context: ImportContext,
  fresh: GameData,
  files: readonly IncomingFile[],
): Promise<ImportedItem> {
  const { store, replacing } = context;
  const id = replacing?.id ?? idFor(store, fresh.definition);
  const prepare = (): PreparedGame =>
    prepareGame(replacing || !findStoredGame(store, id) ? fresh : mergeGames(readGameData(store, id), fresh));
  const basedOn = findStoredGame(store, id)?.edition;
  let prepared = prepare();
  const pictures = files.filter(({ file }) => PICTURE_ENDING.test(file));
  const hasUnpacked = await unpack(context, id, fresh, pictures);

  return store.write([], () => {
    // Another window or the command line may have changed the game meanwhile.
    if (findStoredGame(store, id)?.edition !== basedOn) prepared = prepare();
    const outcome = importItem(context, cardGameKind, 'user', {
      id,
      isSame: (known) => findStoredGame(store, known)?.edition === prepared.edition,
      put: (into) => {
        putGame(store, into, prepared);
        linkItem(store, CARD_GAMES, into, { title: prepared.data.definition.title });
      },
    });
    const folder = pictureSources(store, outcome.id).folder ?? folderOf(pictures, fresh);
    if (pictures.length > 0)
      changePictureSources(store, outcome.id, { folder, ...(hasUnpacked && { hasUnpacked }) });
    return {
      ...cardGameItem(requireStoredGame(store, outcome.id)),
      ...outcome,
      opensAtOnce: outcome.outcome === 'added',
    };
  });
}

/** A game that only shares its name with one in the library gets a numbered id. */
function idFor(store: Store, definition: GameDefinition): string {
  const { octgn, lackey } = definition.outsideIds;
  const byGuid =
    octgn === undefined ? undefined : storedGames(store).find(({ outsideIds }) => outsideIds.octgn === octgn);
  const isAnother = (id: string): boolean => {
    const known = findStoredGame(store, id);
    if (!known) return id === LOTR.id;
    if (lackey !== undefined && known.outsideIds.lackey === lackey) return false;
    return known.outsideIds.octgn !== octgn || !haveLikeColumns(readDefinition(store, id), definition);
  };
  return byGuid?.id ?? freeSlug(definition.id, isAnother);
}

/** Pictures on disk stay where they are. This is the folder that holds all those of the cards. */
function folderOf(pictures: readonly IncomingFile[], game: GameData): string | null {
  const isOfCard = cardPictureTest(game);
  const [first, ...others] = pictures.flatMap((picture) =>
    picture.path !== null && isOfCard(picture) ? [picture.path] : [],
  );
  if (first === undefined) return null;
  let folder = path.dirname(first);
  for (const other of others)
    while (!other.startsWith(folder + path.sep) && folder !== path.dirname(folder))
      folder = path.dirname(folder);
  return folder;
}

/** Pictures in a zip are kept beside the library. Returns whether there were any. */
async function unpack(
  { dataDir }: ImportContext,
  id: string,
  game: GameData,
  pictures: readonly IncomingFile[],
): Promise<boolean> {
  const sets = new Set(game.definition.sets.map((set) => set.id.toUpperCase()));
  const zipped = pictures.filter((picture) => picture.path === null).filter(cardPictureTest(game));
  for (const { file, bytes } of zipped) {
    const folder = path.basename(path.dirname(file));
    const name = sets.has(folder.toUpperCase()) ? `${folder}/${fileStem(file)}` : fileStem(file);
    await writeSafely(path.join(dataDir, PICTURES_FOLDER, unpackedName(id, name)), bytes);
  }
  return zipped.length > 0;
}

/** A plugin also has pictures of its table, its packs and its card back. */
function cardPictureTest({ definition, columns }: GameData): (picture: IncomingFile) => boolean {
  const codes = columns.get(definition.fields.find(({ role }) => role === 'code')?.key ?? '')?.cells ?? [];
  const names = new Set(
    codes
      .flatMap((cell) => cell.split(','))
      .map((name) => name.trim().replace(PICTURE_ENDING, '').toUpperCase()),
  );
  return ({ file }) => names.has(fileStem(file).toUpperCase());
}
