import { decodeHead } from '#shared/core/text.ts';
import { sniffRootName } from '#shared/core/xml/tree.ts';
import type { Format } from '../core/feature.ts';

export const moduleFormat: Format = {
  name: 'Score modules',
  extensions: ['plist'],
  ownExtensions: ['plist'],
  /** The largest included module has 64 kB. */
  mostBytes: 16 * 2 ** 20,
  recognises: (bytes) => decodeHead(bytes).startsWith('bplist') || sniffRootName(bytes) === 'plist',

  async *import(context, files, origin) {
    // Loaded only now, because every file that is opened loads this module to be recognised.
    const { importModule } = await import('./import-module.ts');
    for (const file of files) yield await importModule(context, file, origin);
  },
};
