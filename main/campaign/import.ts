import type { ImportedItem } from '#shared/calls/library.ts';
import type { Campaign } from '#shared/campaign/campaign.ts';
import { readCampaign } from '#shared/campaign/file/read.ts';
import { freeSlug, slug } from '#shared/core/fold.ts';
import { type Problem, type Reading, type Source, warning } from '#shared/core/problem.ts';
import type { Origin } from '../core/feature.ts';
import type { Store } from '../store/store.ts';
import { PictureBatch } from './pictures.ts';
import { campaignItem } from './shelf.ts';
import { findCampaign, listCampaigns, putCampaign, rowsOf, stateOf } from './store.ts';

export function readCampaignFile(source: Source): Reading<Campaign> & { pictures: PictureBatch } {
  const pictures = new PictureBatch();
  return { ...readCampaign(source, (base64) => pictures.inspect(Buffer.from(base64, 'base64'))), pictures };
}

/** A file never replaces a campaign, which may hold later evenings: one that differs is added beside it. */
export async function importCampaign(
  store: Store,
  source: Source,
  origin: Origin,
): Promise<{ item?: ImportedItem; problems: Problem[] }> {
  const { value: campaign, problems, pictures } = readCampaignFile(source);
  if (!campaign) return { problems };
  const { name } = campaign.setting;
  return store.write(['campaigns', 'campaign'], () => {
    const namesakes = listCampaigns(store).filter((other) => other.name === name);
    const same = namesakes.find(({ id }) => isSame(findCampaign(store, id), campaign));
    if (same) return { item: { ...campaignItem(same), outcome: 'unchanged' }, problems };

    const id =
      origin === 'starter'
        ? slug(name)
        : freeSlug(name, (candidate) => stateOf(store, candidate) !== undefined);
    if (stateOf(store, id)?.origin === 'user') return { problems };
    pictures.save(store);
    putCampaign(store, id, campaign, origin);
    if (origin === 'user' && namesakes.length > 0)
      problems.push(
        warning(
          'second-campaign',
          `The library has another “${name}”, which is kept. This one is added as ${id}.`,
          source.file,
        ),
      );
    const added = listCampaigns(store).find((other) => other.id === id);
    return { ...(added && { item: { ...campaignItem(added), outcome: 'added' } }), problems };
  });
}

function isSame(stored: Campaign | null, read: Campaign): boolean {
  return stored !== null && JSON.stringify(rowsOf(stored)) === JSON.stringify(rowsOf(read));
}
