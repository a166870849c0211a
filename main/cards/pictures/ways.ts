import type { Card } from '#shared/cards/card.ts';
import type { CardGame } from '#shared/cards/card-game.ts';
import { PICTURE_ENDING } from '#shared/cards/import/lackey/pictures.ts';
import { fileName } from '#shared/core/paths.ts';
import { digest } from '../../core/files.ts';

export type Side = 'front' | 'back';

/** Where the picture of one face may be. */
export interface PictureWays {
  /** What its file may be called, best first, without the extension. `SET/NAME` is a file in a folder. */
  names: string[];
  /** `file` is what it is kept as. */
  download?: { address: string; file: string };
}

export function pictureWays(game: CardGame, card: Card, side: Side): PictureWays {
  const stated = game.cell(card, side === 'front' ? 'picture' : 'backPicture');
  const isAddress = /^https?:\/\//i.test(stated);
  // Lackey names the pictures of both faces in one cell.
  const code = game.cell(card, 'code').split(',')[Number(side === 'back')] ?? '';
  const names = [code, isAddress ? '' : fileName(stated), ...(side === 'front' ? [card.id, card.title] : [])]
    .map((name) => name.trim().replace(PICTURE_ENDING, ''))
    .flatMap((name) => (name ? [`${card.set}/${name}`, name] : []));
  // Old plugins give `http` for hosts that have long had `https`, and only that is downloaded from.
  const address = stated.replace(/^http:(?!\/\/(localhost|127\.0\.0\.1)[:/])/i, 'https:');
  return isAddress
    ? { names, download: { address, file: `${folderOfGame(game.id)}/${cachedName(address)}` } }
    : { names };
}

export function cachedName(key: string): string {
  return `${digest(key).slice(0, 32)}.picture`;
}

/** What a picture that came with a game in a zip is kept as. */
export function unpackedName(gameId: string, name: string): string {
  return `${folderOfGame(gameId)}/${cachedName(name.normalize('NFC').toUpperCase())}`;
}

/** Each imported game keeps its pictures in a folder of its own, so that they can go with it. */
export function folderOfGame(gameId: string): string {
  return `game-${digest(gameId).slice(0, 16)}`;
}
