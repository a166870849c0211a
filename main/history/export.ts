import type { Written } from '#shared/calls/library.ts';
import { safeFileName } from '#shared/core/paths.ts';
import { writeCsv } from '#shared/core/table.ts';
import { encodeText } from '#shared/core/text.ts';
import { categoryColumns, playTable } from '#shared/history/csv/write.ts';
import type { FigureFilter } from '#shared/history/filter.ts';
import type { Play } from '#shared/library/play.ts';
import type { Records } from '../core/feature.ts';
import { writeSafely } from '../core/files.ts';
import type { Job } from '../core/job.ts';
import { csvRecord } from '../core/records.ts';
import { refuse } from '../core/refusal.ts';
import { findPicture, pictureType } from '../library/games/pictures.ts';
import { playsWhere } from '../library/plays/store.ts';
import type { Store } from '../store/store.ts';
import { selectLogged, wholePlays } from './queries.ts';

/** So many plays are held whole at a time. */
const BATCH = 500;

/** It writes the file itself, since handing that many bytes to main would block it. */
export const exportJob: Job<{ filter: FigureFilter; file: string }, Written> = {
  name: 'export-plays',
  isRepeatable: true,
  async run({ store }, { filter, file }, progress) {
    const found = (await selectLogged(store, filter)).toReversed();
    const titles = categoryColumns(found, ({ seats }) => seats.flatMap(({ categories }) => categories));
    const bggIds = bggIdsOf(store);
    const parts = [encodeText(writeCsv(playTable([], bggIds, titles)))];
    for (let done = 0; done < found.length; done += BATCH) {
      if (progress.isCancelled()) refuse('cancelled', 'The export was cancelled, and no file was written.');
      progress.report(done, found.length);
      const [, ...rows] = playTable(wholePlays(store, found.slice(done, done + BATCH)), bggIds, titles);
      parts.push(encodeText(writeCsv(rows).replace(/^\ufeff/, '')));
    }
    await writeSafely(file, Buffer.concat(parts));
    return { written: [file], problems: [] };
  },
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
