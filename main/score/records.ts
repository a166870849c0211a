import type { Records } from '../core/feature.ts';
import { jsonRecord } from '../core/records.ts';
import { listSheets } from './sheet-store.ts';

export const records: Records = ({ store }) => jsonRecord(['Open score sheets.json'], listSheets(store));
