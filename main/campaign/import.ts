import { isDeepStrictEqual } from 'node:util';
import type { ImportedItem } from '#shared/calls/library.ts';
import type { Campaign } from '#shared/campaign/campaign.ts';
import { readCampaign } from '#shared/campaign/file/read.ts';
import { freeSlug, slug } from '#shared/core/fold.ts';
import { type Problem, type Reading, type Source, warning } from '#shared/core/problem.ts';
import type { ImportContext, Origin } from '../core/feature.ts';
import { importItem, itemState } from '../library/items.ts';
import { campaignItem, campaignKind } from './item-kind.ts';
import { PictureBatch } from './pictures.ts';
import { listCampaigns, putCampaign, storedCampaign, storedSetting } from './store.ts';
import { campaignTitles, KIND } from './titles.ts';
import { freeUnusedPictures } from './unused-pictures.ts';

export function readCampaignFile(source: Source): Reading<Campaign> & { pictures: PictureBatch } {
  const pictures = new PictureBatch();
  return { ...readCampaign(source, (base64) => pictures.inspect(Buffer.from(base64, 'base64'))), pictures };
}

/** A name does not make two campaigns one, so a file replaces a campaign only if the user says so. */
export async function importCampaign(
  context: ImportContext,
  source: Source,
  origin: Origin,
): Promise<{ item?: ImportedItem; problems: Problem[] }> {
  const { store } = context;
  const { value: campaign, problems, pictures } = readCampaignFile(source);
  if (!campaign) return { problems };
  const { name } = campaign.setting;
  const isSame = (id: string): boolean => isDeepStrictEqual(storedCampaign(store, id), campaign);
  const put = (id: string): void => {
    pictures.save(store);
    putCampaign(store, id, campaign);
  };
  return store.write([], () => {
    const namesakes = campaignTitles(store).flatMap((other) => (other.name === name ? other.id : []));
    const id =
      origin === 'starter'
        ? slug(name)
        : (namesakes.find(isSame) ??
          namesakes.find((other) => itemState(store, KIND, other).isEdited) ??
          freeSlug(name, (other) => storedSetting(store, other) !== undefined && !isSame(other)));
    const outcome = importItem(context, campaignKind, origin, { id, isSame, put });
    if (outcome.outcome === 'updated') freeUnusedPictures(store);
    const summary = listCampaigns(store).find((other) => other.id === outcome.id);
    if (!summary) return { problems };
    if (outcome.outcome === 'added' && origin === 'user' && namesakes.length > 0)
      problems.push(
        warning(
          'second-campaign',
          `The library has another “${name}”, which is kept. This one is listed as “${summary.title}”, with the id ${summary.id}.`,
          source.file,
        ),
      );
    return { item: { ...campaignItem(summary), ...outcome }, problems };
  });
}
