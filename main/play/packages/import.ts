import type { ImportedItem } from '#shared/calls/library.ts';
import { type Problem, warning } from '#shared/core/problem.ts';
import { type Editions, newestOf } from '#shared/play/package/package.ts';
import { readPackage } from '#shared/play/package/read.ts';
import type { ImportContext, ImportStep, IncomingFile, Origin } from '../../core/feature.ts';
import { linkItem } from '../../library/games/items.ts';
import { importItem, itemState } from '../../library/items.ts';
import type { Store } from '../../store/store.ts';
import { completeMatches, dropUnusedCopies, putCopy } from './copy-store.ts';
import { type FoundPackage, packagesAmong } from './find.ts';
import { packageKind } from './item-kind.ts';
import { packageItem } from './item.ts';
import { packagesNamed, packageWithId, putPackage, type StoredPackage } from './store.ts';

interface Arrival extends FoundPackage {
  origin: Origin;
  repository?: string;
  /** The packages that this same import has brought. Another of the same name must not replace them. */
  earlier?: ReadonlySet<string>;
}

export async function* importPackages(
  context: ImportContext,
  files: IncomingFile[],
  origin: Origin,
): AsyncIterable<ImportStep> {
  const found = await packagesAmong(files);
  const earlier = new Set<string>();
  const filesBefore = (index: number): number => Math.round((index * files.length) / found.length);
  for (const [index, folder] of found.entries()) {
    const step = await addPackage(context, { ...folder, origin, earlier });
    if (step.item) earlier.add(step.item.id);
    yield { ...step, files: filesBefore(index + 1) - filesBefore(index) };
  }
}

export async function addPackage(
  context: ImportContext,
  arrival: Arrival,
): Promise<Omit<ImportStep, 'files'>> {
  const { value: editions, problems } = readPackage(arrival);
  if (!editions) return { problems };
  const saved = await context.store.write(['packages', 'matches'], () => save(context, arrival, editions));
  return { item: saved.item, problems: [...problems, ...saved.problems] };
}

function save(
  context: ImportContext,
  arrival: Arrival,
  editions: Editions,
): { item: ImportedItem; problems: Problem[] } {
  const { store } = context;
  const { name, origin, rulesheetPath = null } = arrival;
  const copyId = putCopy(store, arrival.files, editions);
  const old = predecessorOf(store, arrival, copyId);
  const storedAs = (id: string): StoredPackage => ({
    id,
    name: packageWithId(store, id)?.name ?? name,
    copyId,
    editions,
    // A version from the Bin has no file.
    rulesheetPath: context.replacing ? (packageWithId(store, id)?.rulesheetPath ?? null) : rulesheetPath,
    repository: arrival.repository ?? old?.repository ?? null,
    offeredVersion: arrival.repository === undefined ? (old?.offeredVersion ?? null) : null,
  });
  const imported = importItem(context, packageKind, origin, {
    id: old?.id ?? freeId(store, name),
    isSame: (id) => packageWithId(store, id)?.copyId === copyId,
    put: (id) => putPackage(store, storedAs(id)),
  });
  const stored = storedAs(imported.id);
  // Even the same files may now come from a repository.
  if (origin === 'user') putPackage(store, stored);
  if (imported.outcome === 'added')
    linkItem(store, 'packages', stored.id, { title: newestOf(editions).title });
  completeMatches(store, stored.id, copyId);
  if (old) dropUnusedCopies(store);

  const [before, now] = [newestOf(old?.editions ?? editions).version, newestOf(editions).version];
  const message = `This is version ${now}, and it replaces the newer version ${before}.`;
  return {
    item: { ...packageItem(stored), ...imported },
    problems: now < before ? [warning('older-version', message, arrival.place)] : [],
  };
}

/** A package replaces the one of its name, but never a bundled one. A rulesheet alone is known by its path. */
function predecessorOf(store: Store, arrival: Arrival, copyId: number): StoredPackage | undefined {
  const { name, origin, rulesheetPath = null, earlier } = arrival;
  const isAlike = ({ id }: StoredPackage): boolean => itemState(store, 'packages', id).origin === origin;
  const candidates = packagesNamed(store, name).filter((old) => origin === 'user' || isAlike(old));
  return (
    candidates.find((old) => old.copyId === copyId) ??
    candidates.find((old) => isAlike(old) && old.rulesheetPath === rulesheetPath && !earlier?.has(old.id))
  );
}

/** The name as it is spelled, since that is how general game players know their games. */
function freeId(store: Store, name: string): string {
  let id = name;
  for (let n = 2; packageWithId(store, id); n++) id = `${name}-${n}`;
  return id;
}
