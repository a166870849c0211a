import { safeFileName } from '#shared/core/paths.ts';
import { writeCsv } from '#shared/core/table.ts';
import { encodeText } from '#shared/core/text.ts';
import { playTable } from '#shared/history/csv/write.ts';
import type { FigureFilter } from '#shared/history/filter.ts';
import type { Play } from '#shared/library/play.ts';
import type { Records } from '../core/feature.ts';
import type { Job } from '../core/job.ts';
import { csvRecord } from '../core/records.ts';
import { findPicture, pictureType } from '../library/games/pictures.ts';
import { playsWhere } from '../library/plays/store.ts';
import type { Store } from '../store/store.ts';
import { findPlays } from './queries.ts';

/** Gives the CSV's bytes. */
export const exportJob: Job<FigureFilter, Uint8Array> = {
  name: 'export-plays',
  isRepeatable: true,
  run: async ({ store }, filter) =>
    encodeText(writeCsv(playTable((await findPlays(store, filter)).plays, bggIdsOf(store)))),
};

/** A CSV for each game, and the photos. */
export const records: Records = ({ store }) => {
  const plays = playsWhere(store, '1 ORDER BY date DESC, time DESC, p.id DESC');
  const bggIds = bggIdsOf(store);
  const byGame = [...Map.groupBy(plays, ({ gameTitle }) => safeFileName(`${gameTitle}.csv`))];
  return [
    ...byGame.flatMap(([name, own]) => csvRecord(['Plays', name], playTable(own, bggIds))),
    ...plays.flatMap((play) => photosOf(store, play)),
  ];
};

function photosOf(store: Store, { id, date, gameTitle, photos }: Play): ReturnType<Records> {
  return photos.flatMap((photo, index) => {
    const bytes = findPicture(store, photo);
    const name = `${date} ${gameTitle} ${id}-${index + 1}`;
    return bytes ? [{ parts: ['Plays', 'Photos', `${name}.${pictureType(bytes) ?? 'jpeg'}`], bytes }] : [];
  });
}

function bggIdsOf(store: Store): Map<string, number | null> {
  const games = store.all<{ id: string; bggId: number | null }>('SELECT id, bgg_id AS bggId FROM games');
  return new Map(games.map(({ id, bggId }) => [id, bggId]));
}
