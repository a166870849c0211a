// The two forms of a record: a table for a spreadsheet, and JSON for what a table cannot hold.
import { writeCsv } from '#shared/core/table.ts';
import { encodeText } from '#shared/core/text.ts';
import type { OutgoingFile } from './feature.ts';

/** Their folder in an export of everything. */
export const RECORDS_FOLDER = 'Records';

/** No file if there is only the header. */
export function csvRecord(parts: string[], rows: readonly (readonly (string | number)[])[]): OutgoingFile[] {
  return rows.length > 1 ? [{ parts, bytes: encodeText(writeCsv(rows)) }] : [];
}

/** No file for an empty list. */
export function jsonRecord(parts: string[], entries: readonly object[]): OutgoingFile[] {
  return entries.length > 0 ? [{ parts, bytes: encodeText(`${JSON.stringify(entries, null, 2)}\n`) }] : [];
}
