import type { Source } from '#shared/core/problem.ts';
import type { Edition } from '#shared/play/package/package.ts';
import type { Store } from '../../store/store.ts';
import { fileOfCopy } from './copy-store.ts';

/** One version of one copy of a package. */
export interface Playable {
  packageId: string;
  copyId: number;
  edition: Edition;
}

export function rulesheetOf(store: Store, { packageId, copyId, edition }: Playable): Source {
  const { rulesheet } = edition.resources;
  return {
    file: `${packageId}/${rulesheet}`,
    bytes: fileOfCopy(store, copyId, rulesheet) ?? new Uint8Array(),
  };
}
