import type { PackageSummary } from '#shared/calls/play.ts';
import { newestOf } from '#shared/play/package/package.ts';
import { pictureType } from '#shared/play/package/pictures.ts';
import type { Store } from '../../store/store.ts';
import { fileOfCopy } from './copy-store.ts';
import type { StoredPackage } from './store.ts';

const LONGEST_BLURB = 160;

export function packageSummary(
  store: Store,
  { id, copyId, editions, offeredVersion }: StoredPackage,
): PackageSummary {
  const { title, roles, description, version, resources } = newestOf(editions);
  const [firstSentence = ''] = description.slice(0, LONGEST_BLURB).split(/(?<=[.!?])\s/);
  return {
    id,
    title,
    players: roles.length,
    blurb: firstSentence,
    icon:
      resources.icon === undefined
        ? null
        : dataAddress(resources.icon, fileOfCopy(store, copyId, resources.icon)),
    newerVersion: offeredVersion !== null && offeredVersion > version ? offeredVersion : null,
  };
}

function dataAddress(path: string, bytes: Uint8Array = new Uint8Array()): string {
  return `data:${pictureType(path) ?? ''};base64,${Buffer.from(bytes).toString('base64')}`;
}
