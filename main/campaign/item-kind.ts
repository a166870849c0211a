import type { CampaignSummary } from '#shared/calls/campaign.ts';
import type { LibraryItem } from '#shared/calls/library.ts';
import { writeCampaign } from '#shared/campaign/file/write.ts';
import { formatMebibytes, LIMITS } from '#shared/core/limits.ts';
import { warning } from '#shared/core/problem.ts';
import { encodeText } from '#shared/core/text.ts';
import type { ItemKind } from '../core/feature.ts';
import { TOPICS } from './edit.ts';
import { pictureAddress } from './pictures.ts';
import { eraseCampaign, listCampaigns, requireCampaign, storedSetting } from './store.ts';
import { campaignTitles, KIND } from './titles.ts';
import { freeUnusedPictures } from './unused-pictures.ts';

const TOO_LARGE = `The file is over the limit of ${formatMebibytes(LIMITS.fileBytes)}, so it cannot be imported again. Remove some pictures.`;

export const campaignKind: ItemKind = {
  kind: KIND,
  noun: 'campaign',
  topics: TOPICS,
  title: 'Campaigns',
  exportsAs: { extension: 'xml' },
  list: ({ store }) => listCampaigns(store).map(campaignItem),
  export: ({ store }, id) => {
    const base64Of = (digest: string): string => pictureAddress(store, digest).replace(/^[^,]*,/, '');
    const bytes = encodeText(writeCampaign(requireCampaign(store, id), base64Of));
    return {
      files: [{ parts: [`${id}.xml`], bytes }],
      problems: bytes.length > LIMITS.fileBytes ? [warning('limit', TOO_LARGE)] : [],
    };
  },
  titleOf: (store, id) =>
    campaignTitles(store).find((other) => other.id === id)?.title ?? storedSetting(store, id)?.name,
  erase: eraseCampaign,
  freeUnused: freeUnusedPictures,
};

export function campaignItem({ id, title, detail }: CampaignSummary): LibraryItem {
  return {
    kind: KIND,
    id,
    title,
    detail,
    route: { tool: 'campaign', path: [id] },
    ownWindow: false,
  };
}
