import type { Records } from '../core/feature.ts';
import { csvRecord, jsonRecord } from '../core/records.ts';
import { playTable } from './exports.ts';
import { playedGames } from './play-store.ts';
import { listSheets } from './sheet-store.ts';

export const records: Records = ({ store }) => [
  ...playedGames(store).flatMap(({ key, name }) =>
    csvRecord(['Plays', `${name}.csv`], playTable(store, { game: key })),
  ),
  ...jsonRecord(['Open score sheets.json'], listSheets(store)),
];
