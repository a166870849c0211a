import path from 'node:path';
import type { Picture } from '#shared/calls/cards.ts';
import type { Card } from '#shared/cards/card.ts';
import type { CardGame } from '#shared/cards/card-game.ts';
import { isLotr } from '#shared/cards/lotr/game.ts';
import type { Context } from '../core/context.ts';
import { PICTURES_FOLDER } from '../core/folders.ts';
import { loadCardGame } from './games.ts';
import { hostOf } from './lotr/addresses.ts';
import { lotrPictureWays } from './lotr/pictures.ts';
import { fetchOnce, readPicture } from './pictures/download.ts';
import { listPictures, pictureIn } from './pictures/folder.ts';
import { pictureSources } from './pictures/settings.ts';
import { type PictureWays, pictureWays, type Side, unpackedName } from './pictures/ways.ts';

/** From the game's folder, from its zip, or else from a host that the user has agreed to. A download is kept. */
export async function readCardPicture(
  context: Context,
  gameId: string,
  cardId: string,
  side: Side = 'front',
  { timeoutMs = 15_000 } = {},
): Promise<Picture> {
  const game = loadCardGame(context.store, gameId);
  const card = game.get(cardId);
  if (!card) return {};
  const picture = await findPicture(context, gameId, waysOf(game, card, side), timeoutMs);
  return picture.url &&
    waysOf(game, card, 'back').names.length + Number(game.cell(card, 'backPicture') !== '') > 0
    ? { ...picture, hasBack: true }
    : picture;
}

/** How many printings have a picture in a folder. Null if it cannot be read. */
export async function countPictures(game: CardGame, folder: string): Promise<number | null> {
  const listing = await listPictures(folder, { afresh: true });
  return (
    listing && game.printings.filter((card) => pictureIn(listing, waysOf(game, card, 'front').names)).length
  );
}

function waysOf(game: CardGame, card: Card, side: Side): PictureWays {
  if (!isLotr(game)) return pictureWays(game, card, side);
  const own = side === 'front' ? game.get(card.id) : undefined;
  return own ? lotrPictureWays(game, own) : { names: [] };
}

async function findPicture(
  { store, dataDir }: Context,
  gameId: string,
  { names, download }: PictureWays,
  timeoutMs: number,
): Promise<Picture> {
  const { folder, allowedHosts, hasUnpacked } = pictureSources(store, gameId);
  const kept = (name: string): string => path.join(dataDir, PICTURES_FOLDER, name);
  const listing = folder === null ? null : await listPictures(folder);
  const allowed = download && allowedHosts?.includes(hostOf(download.address)) ? download : undefined;
  const files = [
    listing && pictureIn(listing, names),
    ...(hasUnpacked ? names.map((name) => kept(unpackedName(gameId, name))) : []),
    allowed && kept(allowed.file),
  ];
  for (const file of files) {
    const url = file && (await readPicture(file));
    if (url) return { url };
  }
  return allowed ? fetchOnce(allowed.address, kept(allowed.file), timeoutMs) : {};
}
