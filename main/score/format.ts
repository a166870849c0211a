import { decodeHead } from '#shared/core/text.ts';
import { sniffRootName } from '#shared/core/xml/tree.ts';
import type { Format } from '../core/feature.ts';

export const moduleFormat: Format = {
  name: 'Score modules',
  extensions: ['plist'],
  ownExtensions: ['plist'],
  /** The largest included module has 64 kB. */
  mostBytes: 2 * 2 ** 20,
  recognises: (bytes) => decodeHead(bytes).startsWith('bplist') || sniffRootName(bytes) === 'plist',

  async *import(context, files, origin) {
    // Loaded only now, because every file that is opened loads this module to be recognised.
    const { importModules } = await import('./import-module.ts');
    // The included modules come in one transaction, so that a first launch waits for the disk once.
    const batches = origin === 'starter' ? [files] : files.map((file) => [file]);
    for (const batch of batches) yield* await importModules(context, batch, origin);
  },
};
