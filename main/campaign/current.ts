import type { Campaign } from '#shared/campaign/campaign.ts';
import { withChanges } from '#shared/campaign/changes.ts';
import type { Store } from '../store/store.ts';
import { changesSince, findCampaign, revisionOf } from './store.ts';

const copies = new WeakMap<Store, { id: string; campaign: Campaign; revision: number; outside: unknown }>();

/**
 * As `findCampaign`, for a reader that asks again after every edit, as the players' display does. It reads only what
 * has changed. Never alter the answer, and never ask inside a write, which may be rolled back.
 */
export function currentCampaign(store: Store, id: string): Campaign | null {
  const [last, outside] = [copies.get(store), store.outsideVersion()];
  const revision = revisionOf(store, id);
  // After a restore, or once the Bin has been emptied, the same revision may stand for other records.
  const news = last?.id === id && last.outside === outside && changesSince(store, id, last.revision);
  const campaign =
    news && news.revision >= last.revision
      ? withChanges(last.campaign, news.changes)
      : findCampaign(store, id);
  if (campaign) copies.set(store, { id, campaign, revision, outside });
  else copies.delete(store);
  return campaign;
}
