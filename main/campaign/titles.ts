// The start screen loads this, so it imports next to nothing.
import type { Offers } from '../core/feature.ts';
import { notInBin } from '../library/bin.ts';
import type { Store } from '../store/store.ts';

export const KIND = 'campaigns';

/** Earlier releases counted the openings, and did not note their time. */
const FIRST_REAL_TIME = Date.UTC(2020, 0);

export interface CampaignTitle {
  id: string;
  name: string;
  /** The name, with a number if an older campaign has it too. */
  title: string;
  openedAt: number;
}

/** The one that was opened last comes first. */
export function campaignTitles(store: Store): CampaignTitle[] {
  return store.all(
    `SELECT id, name, name || iif(nth > 1, ' (' || nth || ')', '') AS title, opened_at AS openedAt FROM
       (SELECT c.id, c.opened_at, c.rowid AS position, r.content ->> 'name' AS name,
          row_number() OVER (PARTITION BY r.content ->> 'name' ORDER BY c.rowid) AS nth
        FROM campaigns c CROSS JOIN campaign_records r ON r.campaign_id = c.id AND r.kind = 'setting'
        WHERE ${notInBin(KIND, 'c.id')})
     ORDER BY opened_at DESC, position`,
  );
}

export const offers: Offers = ({ store }, { gameId }) =>
  (gameId === null ? campaignTitles(store) : [])
    .filter(({ openedAt }) => openedAt > 0)
    .slice(0, 3)
    .map(({ id, title, openedAt }) => ({
      purpose: 'continue',
      title,
      detail: 'Campaign',
      tool: 'campaign',
      ...(openedAt > FIRST_REAL_TIME && { usedAt: openedAt }),
      action: { route: { tool: 'campaign', path: [id] }, ownWindow: false },
    }));
