import { conformingPackage } from '#shared/play/package/write.ts';
import type { ItemKind } from '../../core/feature.ts';
import { dropUnusedCopies, filesOfCopy } from './copy-store.ts';
import { packageItem } from './item.ts';
import { listPackages, packageWithId, requirePackage } from './store.ts';

export const packageKind: ItemKind = {
  kind: 'packages',
  title: 'Game packages',
  noun: 'game package',
  topics: ['packages', 'matches'],
  titleOf: (store, id) => {
    const stored = packageWithId(store, id);
    return stored && packageItem(stored).title;
  },
  erase: (store, id) => void store.run('DELETE FROM packages WHERE id = ?', id),
  freeUnused: dropUnusedCopies,
  exportsAs: 'folder',
  list: ({ store }) => listPackages(store).map(packageItem),
  export: ({ store }, id) => {
    const { copyId, editions } = requirePackage(store, id);
    const files = conformingPackage(filesOfCopy(store, copyId), editions);
    return {
      files: [...files].map(([path, bytes]) => ({ parts: [id, ...path.split('/')], bytes })),
      problems: [],
    };
  },
};
