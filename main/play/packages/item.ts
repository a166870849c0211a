import type { LibraryItem } from '#shared/calls/library.ts';
import { newestOf } from '#shared/play/package/package.ts';
import { playersText } from '#shared/play/wording.ts';
import type { StoredPackage } from './store.ts';

export function packageItem({ id, editions }: StoredPackage): LibraryItem {
  const { title, roles, version } = newestOf(editions);
  return {
    kind: 'packages',
    id,
    title,
    detail: `${playersText(roles.length)} · version ${version}`,
    route: { tool: 'play', path: ['games', id] },
    ownWindow: false,
  };
}
