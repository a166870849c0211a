import type { Editions } from '#shared/play/package/package.ts';
import { refuse } from '../../core/refusal.ts';
import { isInBin, notInBin } from '../../library/bin.ts';
import type { Store } from '../../store/store.ts';

export interface StoredPackage {
  id: string;
  name: string;
  copyId: number;
  editions: Editions;
  rulesheetPath: string | null;
  repository: string | null;
  offeredVersion: number | null;
}

type Row = Omit<StoredPackage, 'editions'> & { editions: string };

const SELECT = `SELECT packages.id, name, copy_id AS copyId, editions, rulesheet_path AS rulesheetPath,
  repository, offered_version AS offeredVersion
  FROM packages JOIN package_copies ON package_copies.id = copy_id`;

export function listPackages(store: Store): StoredPackage[] {
  return store.all<Row>(`${SELECT} WHERE ${notInBin('packages', 'packages.id')}`).map(fromRow);
}

/** Finds removed packages too. */
export function packagesNamed(store: Store, name: string): StoredPackage[] {
  return store.all<Row>(`${SELECT} WHERE name = ? ORDER BY packages.rowid`, name).map(fromRow);
}

/** Finds removed packages too. */
export function packageWithId(store: Store, id: string): StoredPackage | undefined {
  return store.all<Row>(`${SELECT} WHERE packages.id = ?`, id).map(fromRow)[0];
}

export function findPackage(store: Store, id: string): StoredPackage | undefined {
  const stored = packageWithId(store, id);
  return stored && !isInBin(store, 'packages', stored.id) ? stored : undefined;
}

export function requirePackage(store: Store, id: string): StoredPackage {
  return findPackage(store, id) ?? refuse('not-found', `The game “${id}” is not in the library.`);
}

export function putPackage(store: Store, { editions, ...row }: StoredPackage): void {
  store.run(
    `INSERT INTO packages (id, name, copy_id, rulesheet_path, repository, offered_version)
     VALUES (:id, :name, :copyId, :rulesheetPath, :repository, :offeredVersion)
     ON CONFLICT (id) DO UPDATE SET copy_id = :copyId, rulesheet_path = :rulesheetPath, repository = :repository,
       offered_version = :offeredVersion`,
    row,
  );
}

function fromRow({ editions, ...rest }: Row): StoredPackage {
  return { ...rest, editions: JSON.parse(editions) as Editions };
}
