import { isHistoryCsv } from '#shared/history/csv/columns.ts';
import type { Format } from '../core/feature.ts';

export const historyFormat: Format = {
  name: 'histories in CSV',
  extensions: ['csv', 'tsv'],
  ownExtensions: [],
  mostBytes: 48 * 1024 * 1024,
  readsRecords: true,
  recognises: isHistoryCsv,

  async *import({ store }, files) {
    const { importHistory } = await import('./import.ts');
    for (const file of files) yield await importHistory(store, file);
  },
};
