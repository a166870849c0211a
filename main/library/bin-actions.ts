// What the user can do with the Bin, in a window and on the command line.
import path from 'node:path';
import type { BinEntry } from '#shared/calls/bin.ts';
import { hasErrors } from '#shared/core/problem.ts';
import type { Context } from '../core/context.ts';
import type { IncomingFile } from '../core/feature.ts';
import type { Job } from '../core/job.ts';
import { Refusal, refuse } from '../core/refusal.ts';
import { binEntries, dropEntry, filesOfVersion, moveToBin, requireEntry, takeOutOfBin } from './bin.ts';
import { importFiles } from './import.ts';
import { forgetItem } from './items.ts';
import { allRemovables, findRemovable } from './kinds.ts';

export async function listBin(context: Context): Promise<BinEntry[]> {
  const nouns = new Map((await allRemovables(context)).map(({ kind, noun }) => [kind, noun]));
  return binEntries(context.store).map((entry) => ({
    ...entry,
    noun: nouns.get(entry.kind) ?? entry.kind,
    isVersion: entry.isVersion === 1,
  }));
}

export async function removeItem(context: Context, kindName: string, id: string): Promise<void> {
  const kind = await findRemovable(context, kindName);
  await context.store.write([], () => moveToBin(context.store, kind, id));
}

export async function restoreItem(context: Context, kindName: string, id: string): Promise<void> {
  const { store } = context;
  const kind = await findRemovable(context, kindName);
  await store.write([], () => {
    if (kind.titleOf(store, id) === undefined)
      refuse('not-found', `This ${kind.noun} is gone, because the Bin has been emptied.`);
    takeOutOfBin(store, kind, id);
  });
}

/** A version that comes back takes the item's place, and that goes to the Bin in turn. */
export async function restoreEntry(context: Context, entryId: string): Promise<void> {
  const { store } = context;
  const { kind, itemId, isVersion } = requireEntry(store, entryId);
  if (!isVersion) return restoreItem(context, kind, itemId);
  const files = filesOfVersion(store, entryId).map(({ parts, bytes }): IncomingFile => {
    return {
      file: path.join('Bin', ...parts),
      bytes,
      path: null,
      isNamed: false,
      folders: parts.slice(0, -1),
    };
  });
  const { imported, problems } = await importFiles({ ...context, replacing: { kind, id: itemId } }, files);
  if (imported.length === 0 || hasErrors(problems)) throw new Refusal(problems);
  await store.write([], () => dropEntry(store, entryId));
}

/** Takes the entries to delete for good, or null for all. Returns how many went. */
export const emptyBinJob: Job<string[] | null, number> = {
  name: 'empty-bin',
  isRepeatable: true,
  run: async (context, entryIds) => {
    const { store } = context;
    const kinds = await allRemovables(context);
    const count = await store.write(['bin', ...kinds.flatMap(({ topics }) => topics)], () => {
      const entries = binEntries(store).filter(({ id }) => entryIds?.includes(id) ?? true);
      // Oldest first, so that a game's plays are gone before it is asked whether anything needs it.
      for (const { id, kind, itemId, isVersion } of entries.toReversed()) {
        dropEntry(store, id);
        if (isVersion) continue;
        kinds.find((candidate) => candidate.kind === kind)?.erase(store, itemId);
        forgetItem(store, kind, itemId);
      }
      // An item may take others with it, as a deck does its versions.
      for (const { id, kind, itemId, isVersion } of binEntries(store)) {
        const owner = kinds.find((candidate) => candidate.kind === kind);
        if (!isVersion && owner?.titleOf(store, itemId) === undefined) dropEntry(store, id);
      }
      for (const kind of kinds) kind.freeUnused?.(store);
      return entries.length;
    });
    await store.compact();
    return count;
  },
};
