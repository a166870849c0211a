// The CSV that BoardGameGeek exports of a collection.
import { ProblemLog, type Reading, type Source } from '../core/problem.ts';
import { findColumns, readTable, writeCsv } from '../core/table.ts';
import { decodeText } from '../core/text.ts';
import type { GameFacts } from '../library/game.ts';
import { RecordReader, Warnings } from './record-reader.ts';
import {
  joinLogs,
  type IncomingGame,
  incomingGame,
  MOST_RECORDS,
  TOO_MANY,
  type PlayLog,
  statusOf,
  titleKey,
} from './play-log.ts';
import { parseTags } from './shelf.ts';

const STATUS_COLUMNS = {
  owned: ['own'],
  wished: ['wishlist', 'wanttobuy', 'preordered'],
  'once-owned': ['prevowned'],
};

const COLUMNS = [
  ...[
    'objectname',
    'objectid',
    'itemtype',
    'yearpublished',
    'tags',
    'bggbestplayers',
    'avgweight',
    'comment',
    'privatecomment',
  ],
  ...['minplayers', 'maxplayers', 'playingtime', 'minplaytime', 'maxplaytime'],
  ...Object.values(STATUS_COLUMNS).flat(),
];

const HEAVIEST = 5;

export function readBggCollection({ file, bytes }: Source): Reading<PlayLog> {
  const log = new ProblemLog(file);
  const rows = readTable(decodeText(bytes), log);
  if (!rows) return log.finish<PlayLog>(null);
  if (rows.length > MOST_RECORDS) return log.finish<PlayLog>(log.error('limit', TOO_MANY));
  const table = findColumns(rows, Object.fromEntries(COLUMNS.map((name) => [name, [name]])));
  if (table?.columns.objectname === undefined)
    return log.finish<PlayLog>(
      log.error('no-name-column', 'The table has no column “objectname” to name its games.'),
    );

  const warnings = new Warnings(log);
  const lastLine = rows.at(-1)?.line;
  const games = table.body.flatMap(({ cells, line }) => {
    const values = Object.entries(table.columns).map(([name, at]) => [name, cells[at ?? -1]]);
    const row = new RecordReader(Object.fromEntries(values) as object, 'a row', warnings, line);
    const isFooter =
      cells.length < Math.min(2, table.header.cells.length) ||
      (/^totals?$/i.test(row.text('objectname')) && line === lastLine);
    if (row.text('objectname') && !isFooter) return readGame(row);
    row.warn('no-name', 'no game is named, so the row was left out.');
    return [];
  });
  warnings.close();
  return log.finish(joinLogs([{ games, players: [], plays: [] }]));
}

function readGame(row: RecordReader): IncomingGame {
  const title = row.text('objectname');
  row.subject = `the row of ${title}`;
  const minutes = row.whole('playingtime');
  const weight = row.amount('avgweight', HEAVIEST);
  const facts = {
    title,
    bggId: row.whole('objectid'),
    year: row.year('yearpublished'),
    status: statusOf((status) => STATUS_COLUMNS[status].some((name) => row.flag(name))),
    minPlayers: row.whole('minplayers'),
    maxPlayers: row.whole('maxplayers'),
    minMinutes: row.whole('minplaytime') ?? minutes,
    minutes: row.whole('maxplaytime') ?? minutes,
    weight: weight && Math.max(1, Math.round(weight * 100) / 100),
    bestPlayers: (row.text('bggbestplayers').match(/\b[1-9]\d?\b/g) ?? []).map(Number),
    // Only the file that Sideboard writes has this column.
    tags: parseTags(row.text('tags')),
    notes: [row.text('comment'), row.text('privatecomment')].filter(Boolean).join('\n\n'),
  };
  return incomingGame(facts, row.text('itemtype').toLowerCase() === 'expansion');
}

/** With the same columns, so that it reads back. An expansion has a row of its own. */
export function writeBggCollection(games: readonly GameFacts[]): string {
  const rows = games.flatMap((game): Partial<Record<string, string | number | null>>[] => [
    {
      objectname: game.title,
      objectid: game.bggId,
      itemtype: 'standalone',
      yearpublished: game.year,
      tags: game.tags.join(', '),
      bggbestplayers: game.bestPlayers.join(', '),
      avgweight: game.weight,
      comment: game.notes,
      minplayers: game.minPlayers,
      maxplayers: game.maxPlayers,
      minplaytime: game.minMinutes,
      maxplaytime: game.minutes,
      own: Number(game.status === 'owned'),
      wishlist: Number(game.status === 'wished'),
      prevowned: Number(game.status === 'once-owned'),
    },
    ...game.expansions.map(({ title, bggId, isOwned }) => ({
      objectname: titleKey(title).startsWith(titleKey(game.title)) ? title : `${game.title}: ${title}`,
      objectid: bggId,
      itemtype: 'expansion',
      own: Number(isOwned),
    })),
  ]);
  return writeCsv([COLUMNS, ...rows.map((row) => COLUMNS.map((name) => row[name] ?? ''))]);
}
