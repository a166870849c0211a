import { MODULE_KIND, type ScoreModule } from '#shared/score/module.ts';
import { refuse } from '../core/refusal.ts';
import { isInBin, notInBin } from '../library/bin.ts';
import { linkItem } from '../library/games/items.ts';
import type { Store } from '../store/store.ts';

export interface StoredModule {
  id: string;
  /** Its last version without errors. */
  module: ScoreModule;
  /** The editor's version, for as long as that has errors. */
  draft: ScoreModule | null;
  /** The file that it follows. */
  path: string | null;
  /** The file that `module` was read from. Null once the editor has changed it. */
  original: Uint8Array | null;
}

interface Row extends Pick<StoredModule, 'id' | 'path'> {
  content: string;
  draft: string | null;
  original: Uint8Array;
}

const SELECT = 'SELECT id, content, draft, path, original FROM modules';

export function listModules(store: Store): StoredModule[] {
  return store.all<Row>(`${SELECT} WHERE ${notInBin(MODULE_KIND, 'id')}`).map(fromRow);
}

/** Finds those in the Bin too. */
export function moduleWithId(store: Store, id: string): StoredModule | undefined {
  return store.all<Row>(`${SELECT} WHERE id = ?`, id).map(fromRow)[0];
}

export function findModule(store: Store, id: string): StoredModule | undefined {
  return isInBin(store, MODULE_KIND, id) ? undefined : moduleWithId(store, id);
}

export function requireModule(store: Store, id: string): StoredModule {
  return findModule(store, id) ?? refuse('not-found', `The score module “${id}” is not in the library.`);
}

export function putModule(store: Store, { id, module, draft, path, original }: StoredModule): void {
  store.run(
    `INSERT INTO modules (id, content, draft, path, original) VALUES (:id, :content, :draft, :path, :original)
     ON CONFLICT DO UPDATE SET content = :content, draft = :draft, path = :path, original = :original`,
    {
      id,
      content: JSON.stringify(module),
      draft: draft && JSON.stringify(draft),
      path,
      original: original ?? new Uint8Array(),
    },
  );
}

/** The id of the module's game. One that has none yet gets the game of its name, and keeps that through a rename. */
export function linkModule(store: Store, id: string, { info, lowestWins = false }: ScoreModule): string {
  return linkItem(store, MODULE_KIND, id, { title: info.name, lowestWins });
}

function fromRow({ content, draft, original, ...rest }: Row): StoredModule {
  return {
    ...rest,
    module: JSON.parse(content) as ScoreModule,
    draft: draft === null ? null : (JSON.parse(draft) as ScoreModule),
    original: original.length > 0 ? original : null,
  };
}
