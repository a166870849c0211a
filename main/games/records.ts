import { encodeText } from '#shared/core/text.ts';
import { compareText } from '#shared/core/words.ts';
import { writeBggCollection } from '#shared/games/bgg-collection.ts';
import type { Records } from '../core/feature.ts';
import { findPicture, pictureType } from '../library/games/pictures.ts';
import { listGames } from '../library/games/store.ts';

/** The games that the user has said something about, and their covers. */
export const gameRecords: Records = ({ store }) => {
  const games = listGames(store)
    .filter(({ status, notes, tags, cover }) => status !== null || notes || tags.length > 0 || cover)
    .sort((a, b) => compareText(a.title, b.title));
  if (games.length === 0) return [];
  const covers = games.flatMap(({ id, cover }) => {
    const bytes = cover === null ? undefined : findPicture(store, cover);
    return bytes ? { parts: ['Covers', `${id}.${pictureType(bytes) ?? 'png'}`], bytes } : [];
  });
  return [{ parts: ['Games.csv'], bytes: encodeText(writeBggCollection(games)) }, ...covers];
};
