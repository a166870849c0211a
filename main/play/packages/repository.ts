// What a repository on a server has, beside what the library has of it.
import type { RepositoryView } from '#shared/calls/play.ts';
import { compareText } from '#shared/core/words.ts';
import { newestOf } from '#shared/play/package/package.ts';
import { addressIn, type ListedPackage, parseAddress, readOffers } from '#shared/play/package/repository.ts';
import { download } from '../../core/download.ts';
import { orRefuse, Refusal } from '../../core/refusal.ts';
import { itemState } from '../../library/items.ts';
import { getSetting, putSetting } from '../../store/settings.ts';
import type { Store } from '../../store/store.ts';
import { listPackages, putPackage } from './store.ts';

const LAST_ADDRESS = 'play-repository';

export function lastRepository(store: Store): string {
  return getSetting(store, LAST_ADDRESS) ?? '';
}

export async function lookAtRepository(store: Store, address: string): Promise<RepositoryView> {
  const { repository, name: wanted } = parseAddress(address);
  const all = await offersOf(repository);
  const named = all.filter(({ name }) => name === wanted);
  const offers = (named.length > 0 ? named : all).sort((a, b) => compareText(a.title, b.title));

  return store.write(['packages'], () => {
    putSetting(store, LAST_ADDRESS, repository);
    const own = listPackages(store).filter(
      ({ id, rulesheetPath }) => itemState(store, 'packages', id).origin === 'user' && !rulesheetPath,
    );
    const byName = new Map(own.toReversed().map((stored) => [stored.name, stored]));
    const statusOf = ({ name, version }: ListedPackage): RepositoryView['offers'][number]['status'] => {
      const stored = byName.get(name);
      if (!stored) return 'new';
      const isOutdated = (version ?? 0) > newestOf(stored.editions).version;
      if (isOutdated) putPackage(store, { ...stored, repository, offeredVersion: version });
      return isOutdated ? 'outdated' : 'installed';
    };
    return { repository, offers: offers.map((offer) => ({ ...offer, status: statusOf(offer) })) };
  });
}

/** Not every server has the list with metadata. */
async function offersOf(repository: string): Promise<ListedPackage[]> {
  const listAt = async (last: string): Promise<ListedPackage[]> =>
    orRefuse(readOffers(await download(addressIn(repository, 'games', last)))).value;
  return listAt('metadata').catch((failure: unknown) => {
    if (failure instanceof Refusal) return listAt('');
    throw failure;
  });
}
