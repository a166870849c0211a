import type { CampaignChanges, CampaignSummary } from '#shared/calls/campaign.ts';
import { formatDate, secondsOf } from '#shared/campaign/calendar.ts';
import {
  type Campaign,
  emptyCampaign,
  type Kind,
  KINDS,
  type RecordOf,
  type Setting,
} from '#shared/campaign/campaign.ts';
import { type AnyRecord, recordsOf } from '#shared/campaign/references.ts';
import { rulesOf } from '#shared/campaign/rules.ts';
import { counted } from '#shared/core/words.ts';
import { refuse } from '../core/refusal.ts';
import { isInBin } from '../library/bin.ts';
import type { Store } from '../store/store.ts';
import { campaignTitles, KIND } from './titles.ts';

export const GONE = 'That campaign is no longer in the library.';
/** As a limit in SQL. */
export const ALL = -1;

/** The one that was opened last comes first. */
export function listCampaigns(store: Store): CampaignSummary[] {
  const sql = 'SELECT count(*) AS count FROM campaign_records WHERE campaign_id = ? AND kind = ?';
  return campaignTitles(store).map(({ id, name, title }) => {
    const count = (kind: Kind): number => store.get<{ count: number }>(sql, id, kind)?.count ?? 0;
    const setting = storedSetting(store, id) ?? refuse('not-found', GONE);
    const detail = [
      formatDate(secondsOf(setting.clock), rulesOf({ setting })),
      counted(count('entities'), 'entity', 'entities'),
      counted(count('places'), 'place'),
      counted(count('handouts'), 'handout'),
    ];
    return { id, name, title, detail: detail.join(', ') };
  });
}

/** Also of one that is in the Bin. */
export function storedSetting(store: Store, id: string): Setting | undefined {
  const sql = "SELECT content FROM campaign_records WHERE campaign_id = ? AND kind = 'setting'";
  const row = store.get<{ content: string }>(sql, id);
  return row && (JSON.parse(row.content) as Setting);
}

/** The records of one kind, without reading the rest. */
export function storedRecords<K extends Kind>(
  store: Store,
  id: string,
  kind: K,
  most = ALL,
  afterId = -Infinity,
): RecordOf<K>[] {
  const sql =
    'SELECT content FROM campaign_records WHERE campaign_id = ? AND kind = ? AND id > ? ORDER BY id LIMIT ?';
  return store
    .all<{ content: string }>(sql, id, kind, afterId, most)
    .map(({ content }) => JSON.parse(content) as RecordOf<K>);
}

/** Also one that is in the Bin. */
export function storedCampaign(store: Store, id: string, mostEntities = ALL): Campaign | null {
  const setting = storedSetting(store, id);
  if (!setting) return null;
  const lists = KINDS.map(
    (kind) => [kind, storedRecords(store, id, kind, kind === 'entities' ? mostEntities : ALL)] as const,
  );
  return { ...emptyCampaign(setting), ...Object.fromEntries(lists) };
}

export function findCampaign(store: Store, id: string, mostEntities = ALL): Campaign | null {
  return isInBin(store, KIND, id) ? null : storedCampaign(store, id, mostEntities);
}

export function requireCampaign(store: Store, id: string): Campaign {
  return findCampaign(store, id) ?? refuse('not-found', GONE);
}

/** Ask for it before reading, so that a change in between is at worst read twice. */
export function revisionOf(store: Store, id: string): number {
  const sql = 'SELECT max(revision) AS revision FROM campaign_revisions WHERE campaign_id = ?';
  return store.get<{ revision: number | null }>(sql, id)?.revision ?? 0;
}

/** Null if the campaign is gone. */
export function changesSince(store: Store, id: string, since: number): CampaignChanges | null {
  const title = campaignTitles(store).find((other) => other.id === id)?.title;
  if (title === undefined) return null;
  const revision = revisionOf(store, id);
  const rows = store.all<{ kind: Kind; id: number; content: string | null }>(
    `SELECT kind, id, content FROM campaign_revisions INDEXED BY campaign_revisions_in_order
     LEFT JOIN campaign_records USING (campaign_id, kind, id) WHERE campaign_id = ? AND revision > ?`,
    id,
    since,
  );
  const changes = rows.map(({ content, ...key }) => ({
    ...key,
    record: JSON.parse(content ?? 'null') as AnyRecord | null,
  }));
  return { title, revision, changes };
}

/** Adds a campaign, or replaces all that is in it. */
export function putCampaign(store: Store, id: string, campaign: Campaign): void {
  store.run('INSERT OR IGNORE INTO campaigns (id) VALUES (?)', id);
  store.run('DELETE FROM campaign_records WHERE campaign_id = ?', id);
  for (const kind of ['setting', ...KINDS] as const)
    for (const record of recordsOf(campaign, kind))
      store.run(
        'INSERT INTO campaign_records VALUES (?, ?, ?, ?)',
        id,
        kind,
        record.id,
        JSON.stringify(record),
      );
}

export function eraseCampaign(store: Store, id: string): void {
  for (const table of ['campaign_records', 'campaign_revisions'])
    store.run(`DELETE FROM ${table} WHERE campaign_id = ?`, id);
  store.run('DELETE FROM campaigns WHERE id = ?', id);
}

export function nextSettingId(store: Store): number {
  const sql = "SELECT coalesce(max(id), 0) + 1 AS next FROM campaign_records WHERE kind = 'setting'";
  return store.get<{ next: number }>(sql)?.next ?? 1;
}

/** It comes first afterwards, even if the clock was set back. */
export function markOpened(store: Store, id: string): void {
  const sql =
    'UPDATE campaigns SET opened_at = max(?, (SELECT max(opened_at) + 1 FROM campaigns)) WHERE id = ?';
  store.run(sql, Date.now(), id);
}
