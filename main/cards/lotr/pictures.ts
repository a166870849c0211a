import { isErrata, type LotrCard } from '#shared/cards/lotr/card.ts';
import type { LotrGame } from '#shared/cards/lotr/game.ts';
import { cachedName, type PictureWays } from '../pictures/ways.ts';
import { picturesAddress } from './addresses.ts';

/** Another printing will do, but not for an errata version, whose text it would get wrong. */
export function lotrPictureWays(game: LotrGame, card: LotrCard): PictureWays {
  const choices = isErrata(card) ? [card] : [card, game.get(card.originalId) ?? card];
  const names = choices.flatMap(fileNames);
  const listed = game.written(card)?.picture;
  const lackeyId = choices.map((choice) => choice.lackeyId).find((id) => /^\w+$/.test(id));
  if (listed && !card.lackeyId) return { names, download: { address: listed, file: cachedName(listed) } };
  if (lackeyId === undefined) return { names };
  return { names, download: { address: `${picturesAddress()}${lackeyId}.jpg`, file: `${lackeyId}.jpg` } };
}

/** A picture may be named by the card's id in Lackey, in Gemp or here, or as Gemp names its own pictures. */
function fileNames(card: LotrCard): string[] {
  const number = String(card.number).padStart(3, '0');
  const hasOwnNumber = card.gempId.endsWith(`_${card.number}`);
  const gempName = hasOwnNumber
    ? `LOTR-EN${card.set.padStart(2, '0')}${isErrata(card) ? 'E' : 'S'}${number}`
    : '';
  return [card.lackeyId, card.id, card.gempId, gempName].filter(Boolean);
}
