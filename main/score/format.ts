import type { ImportedItem } from '#shared/calls/library.ts';
import { fold, freeSlug } from '#shared/core/fold.ts';
import { decodeHead } from '#shared/core/text.ts';
import { sniffRootName } from '#shared/core/xml/tree.ts';
import type { ScoreModule } from '#shared/score/module.ts';

import type { Format, IncomingFile, Origin } from '../core/feature.ts';
import { sameBytes } from '../core/files.ts';
import type { Store } from '../store/store.ts';
import { moduleWithId, putModule } from './module-store.ts';
import { moduleItem } from './module-item.ts';

export const moduleFormat: Format = {
  name: 'Score modules',
  extensions: ['plist'],
  ownExtensions: ['plist'],
  recognises: (bytes) => decodeHead(bytes).startsWith('bplist') || sniffRootName(bytes) === 'plist',

  async *import({ store }, files, origin) {
    // Loaded only now, because every file that is opened loads this module to be recognised.
    const { readModule } = await import('#shared/score/read.ts');
    for (const file of files) {
      const { value, problems } = readModule(file);
      const item = value && (await store.write(['modules'], () => importModule(store, file, value, origin)));
      yield { ...(item && { item }), problems, files: 1 };
    }
  },
};

/** A module is the same as an earlier one if it has its name, and also its author or its file. */
function importModule(store: Store, file: IncomingFile, module: ScoreModule, origin: Origin): ImportedItem {
  const path = origin === 'user' ? file.path : null;
  const id = freeSlug(module.info.name, (candidate) => {
    const holder = moduleWithId(store, candidate);
    if (!holder || (path !== null && holder.path === path)) return false;
    return fold(holder.module.info.author ?? '') !== fold(module.info.author ?? '');
  });
  const old = moduleWithId(store, id);
  const isSame = old !== undefined && sameBytes(old.original, file.bytes);
  const stored = { id, module, origin: isSame ? old.origin : origin, path, original: file.bytes };
  if (origin === 'user') putModule(store, { ...stored, removedAt: null });
  else if (old?.origin !== 'user') putModule(store, { ...stored, removedAt: old?.removedAt ?? null });
  return {
    ...moduleItem(stored),
    outcome: old?.removedAt !== null ? 'added' : isSame ? 'unchanged' : 'updated',
  };
}
