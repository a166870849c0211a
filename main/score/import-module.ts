import type { ImportedItem } from '#shared/calls/library.ts';
import { fold, freeSlug } from '#shared/core/fold.ts';
import { splitDraft } from '#shared/score/draft.ts';
import type { ScoreModule } from '#shared/score/module.ts';
import { readModule } from '#shared/score/read.ts';
import type { ImportContext, ImportStep, IncomingFile, Origin } from '../core/feature.ts';
import { sameBytes } from '../core/files.ts';
import { importItem } from '../library/items.ts';
import type { Store } from '../store/store.ts';
import { moduleKind } from './item-kind.ts';
import { moduleFile } from './module-file.ts';
import { moduleItem } from './module-item.ts';
import { linkModule, moduleWithId, putModule } from './module-store.ts';

export function importModules(
  context: ImportContext,
  files: IncomingFile[],
  origin: Origin,
): Promise<ImportStep[]> {
  const readings = files.map((file) => ({ file, ...readModule(file) }));
  return context.store.write([], () =>
    readings.map(({ file, value, problems }) => ({
      ...(value && { item: storeModule(context, file, value, origin) }),
      problems,
      files: 1,
    })),
  );
}

function storeModule(
  context: ImportContext,
  file: IncomingFile,
  read: ScoreModule,
  origin: Origin,
): ImportedItem {
  const { store } = context;
  const { module, draft } = splitDraft(read);
  const path = origin === 'user' && !draft ? file.path : null;
  const isSame = (id: string): boolean => {
    const held = moduleWithId(store, id);
    return held !== undefined && sameBytes(moduleFile(held, false).bytes, file.bytes);
  };
  const namesakes = origin === 'user' ? modulesNamed(store, module.info.name) : [];
  const outcome = importItem(context, moduleKind, origin, {
    id: namesakes.find(isSame) ?? idOfEarlierVersion(store, module, path),
    isSame,
    put: (id) => {
      putModule(store, { id, module, draft, path, original: draft ? null : file.bytes });
      linkModule(store, id, module);
    },
  });
  if (path !== null && isSame(outcome.id))
    store.run('UPDATE modules SET path = ? WHERE id = ?', path, outcome.id);
  return { ...moduleItem({ id: outcome.id, module }), ...outcome };
}

function modulesNamed(store: Store, name: string): string[] {
  const sql = "SELECT id FROM modules WHERE content ->> '$.info.name' = ? ORDER BY id";
  return store.all<{ id: string }>(sql, name).map(({ id }) => id);
}

/** A module continues one that has its name, and also its file or its author. Else it gets an id of its own. */
function idOfEarlierVersion(store: Store, { info }: ScoreModule, path: string | null): string {
  const follower = modulesNamed(store, info.name).find(
    (id) => path !== null && moduleWithId(store, id)?.path === path,
  );
  return (
    follower ??
    freeSlug(info.name, (id) => {
      const holder = moduleWithId(store, id);
      return holder !== undefined && fold(holder.module.info.author ?? '') !== fold(info.author ?? '');
    })
  );
}
