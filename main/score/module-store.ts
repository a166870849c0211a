import type { ScoreModule } from '#shared/score/module.ts';
import type { Origin } from '../core/feature.ts';
import { refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';

export interface StoredModule {
  id: string;
  module: ScoreModule;
  origin: Origin;
  path: string | null;
  original: Uint8Array;
  removedAt: number | null;
}

type Row = Omit<StoredModule, 'module'> & { content: string };

const SELECT = 'SELECT id, content, origin, path, original, removed_at AS removedAt FROM modules';

export function listModules(store: Store): StoredModule[] {
  return store.all<Row>(`${SELECT} WHERE removed_at IS NULL`).map(fromRow);
}

/** Finds removed modules too. */
export function moduleWithId(store: Store, id: string): StoredModule | undefined {
  return store.all<Row>(`${SELECT} WHERE id = ?`, id).map(fromRow)[0];
}

export function findModule(store: Store, id: string): StoredModule | undefined {
  const stored = moduleWithId(store, id);
  return stored?.removedAt === null ? stored : undefined;
}

export function requireModule(store: Store, id: string): StoredModule {
  return findModule(store, id) ?? refuse('not-found', `The score module “${id}” is not in the library.`);
}

export function putModule(store: Store, { module, ...rest }: StoredModule): void {
  store.run(
    `INSERT OR REPLACE INTO modules (id, content, origin, path, original, removed_at)
     VALUES (:id, :content, :origin, :path, :original, :removedAt)`,
    { ...rest, content: JSON.stringify(module) },
  );
}

/** `putModule` drops the draft again. */
export function putDraft(store: Store, id: string, draft: ScoreModule): void {
  store.run('UPDATE modules SET draft = ? WHERE id = ?', JSON.stringify(draft), id);
}

export function findDraft(store: Store, id: string): ScoreModule | undefined {
  const draft = store.get<{ draft: string | null }>('SELECT draft FROM modules WHERE id = ?', id)?.draft;
  return draft ? (JSON.parse(draft) as ScoreModule) : undefined;
}

export function setModuleRemoved(store: Store, id: string, removed: boolean): void {
  store.run('UPDATE modules SET removed_at = ? WHERE id = ?', removed ? Date.now() : null, id);
}

function fromRow({ content, ...rest }: Row): StoredModule {
  return { ...rest, module: JSON.parse(content) as ScoreModule };
}
