import type { ImportedItem } from '#shared/calls/library.ts';
import { type Problem, warning } from '#shared/core/problem.ts';
import { type Editions, newestOf } from '#shared/play/package/package.ts';
import { readPackage } from '#shared/play/package/read.ts';
import type { Context } from '../../core/context.ts';
import type { ImportStep, IncomingFile, Origin } from '../../core/feature.ts';
import type { Store } from '../../store/store.ts';
import { dropUnusedCopy, putCopy } from './copy-store.ts';
import { type FoundPackage, packagesAmong } from './find.ts';
import { packageItem } from './item.ts';
import { packagesNamed, packageWithId, putPackage, type StoredPackage } from './store.ts';

interface Arrival extends FoundPackage {
  origin: Origin;
  repository?: string;
  /** The packages that this same import has brought. Another of the same name must not replace them. */
  earlier?: ReadonlySet<string>;
}

export async function* importPackages(
  { store }: Context,
  files: IncomingFile[],
  origin: Origin,
): AsyncIterable<ImportStep> {
  const found = await packagesAmong(files);
  const earlier = new Set<string>();
  const filesBefore = (index: number): number => Math.round((index * files.length) / found.length);
  for (const [index, folder] of found.entries()) {
    const step = await addPackage(store, { ...folder, origin, earlier });
    if (step.item) earlier.add(step.item.id);
    yield { ...step, files: filesBefore(index + 1) - filesBefore(index) };
  }
}

export async function addPackage(store: Store, arrival: Arrival): Promise<Omit<ImportStep, 'files'>> {
  const { value: editions, problems } = readPackage(arrival);
  if (!editions) return { problems };
  const saved = await store.write(['packages', 'matches'], () => save(store, arrival, editions));
  return { item: saved.item, problems: [...problems, ...saved.problems] };
}

function save(
  store: Store,
  arrival: Arrival,
  editions: Editions,
): { item: ImportedItem; problems: Problem[] } {
  const { name, origin, rulesheetPath = null } = arrival;
  const copyId = putCopy(store, arrival.files, editions);
  const old = predecessorOf(store, arrival, copyId);
  const stored: StoredPackage = {
    id: old?.id ?? freeId(store, name),
    name,
    origin: old?.origin ?? origin,
    copyId,
    editions,
    rulesheetPath,
    repository: arrival.repository ?? old?.repository ?? null,
    offeredVersion: arrival.repository === undefined ? (old?.offeredVersion ?? null) : null,
    removedAt: origin === 'starter' ? (old?.removedAt ?? null) : null,
  };
  putPackage(store, stored);
  if (old) dropUnusedCopy(store, old.copyId);

  const [before, now] = [newestOf(old?.editions ?? editions).version, newestOf(editions).version];
  const message = `This is version ${now}, and it replaces the newer version ${before}.`;
  return {
    item: {
      ...packageItem(stored),
      outcome: old?.removedAt !== null ? 'added' : old.copyId === copyId ? 'unchanged' : 'updated',
    },
    problems: now < before ? [warning('older-version', message, arrival.place)] : [],
  };
}

/** A package replaces the one of its name, but never a bundled one. A rulesheet alone is known by its path. */
function predecessorOf(store: Store, arrival: Arrival, copyId: number): StoredPackage | undefined {
  const { name, origin, rulesheetPath = null, earlier } = arrival;
  const candidates = packagesNamed(store, name).filter((old) => origin === 'user' || old.origin === origin);
  return (
    candidates.find((old) => old.copyId === copyId) ??
    candidates.find(
      (old) => old.origin === origin && old.rulesheetPath === rulesheetPath && !earlier?.has(old.id),
    )
  );
}

/** The name as it is spelled, since that is how general game players know their games. */
function freeId(store: Store, name: string): string {
  let id = name;
  for (let n = 2; packageWithId(store, id); n++) id = `${name}-${n}`;
  return id;
}
