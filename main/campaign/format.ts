import { sniffRootName } from '#shared/core/xml/tree.ts';
import type { Format } from '../core/feature.ts';

export const campaignFormat: Format = {
  name: 'Campaigns',
  extensions: ['xml'],
  ownExtensions: [],
  recognises: (bytes) => sniffRootName(bytes) === 'setting',

  async *import(context, files, origin) {
    // Loaded only now, because every file that is opened loads this module to be recognised.
    const { importCampaign } = await import('./import.ts');
    for (const file of files) yield { ...(await importCampaign(context, file, origin)), files: 1 };
  },
};
