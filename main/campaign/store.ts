import type { CampaignSummary } from '#shared/calls/campaign.ts';
import {
  type Campaign,
  emptyCampaign,
  type Kind,
  KINDS,
  type RecordOf,
  type Setting,
} from '#shared/campaign/campaign.ts';
import { recordsOf } from '#shared/campaign/references.ts';
import { counted } from '#shared/core/words.ts';
import type { Origin } from '../core/feature.ts';
import { refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';

/** A record as it is stored. Null stands for one that is not there. */
export type Row = [kind: Kind | 'setting', id: number, content: string | null];

export function listCampaigns(store: Store): CampaignSummary[] {
  const count = (kind: Kind): string =>
    `(SELECT count(*) FROM campaign_records WHERE campaign_id = c.id AND kind = '${kind}') AS ${kind}`;
  return store
    .all<{ id: string; name: string; entities: number; places: number; handouts: number }>(
      `SELECT c.id, r.content ->> 'name' AS name, ${count('entities')}, ${count('places')}, ${count('handouts')}
       FROM campaigns c JOIN campaign_records r ON r.campaign_id = c.id AND r.kind = 'setting'
       WHERE removed_at IS NULL ORDER BY opened_at DESC, c.rowid`,
    )
    .map(({ id, name, entities, places, handouts }) => ({
      id,
      name,
      detail: [
        counted(entities, 'entity', 'entities'),
        counted(places, 'place'),
        counted(handouts, 'handout'),
      ].join(', '),
    }));
}

/** Also of one that was removed. */
export function stateOf(store: Store, id: string): { origin: Origin; removedAt: number | null } | undefined {
  return store.get('SELECT origin, removed_at AS removedAt FROM campaigns WHERE id = ?', id);
}

function storedRows(store: Store, id: string): Row[] {
  const sql = 'SELECT kind, id, content FROM campaign_records WHERE campaign_id = ? ORDER BY kind, id';
  return store
    .all<{ kind: Kind; id: number; content: string }>(sql, id)
    .map((row) => [row.kind, row.id, row.content]);
}

export function findCampaign(store: Store, id: string): Campaign | null {
  return stateOf(store, id)?.removedAt === null ? campaignOf(storedRows(store, id)) : null;
}

export function requireCampaign(store: Store, id: string): Campaign {
  return findCampaign(store, id) ?? refuse('not-found', 'That campaign is no longer in the library.');
}

/** The records of one kind, without reading the rest. */
export function storedRecords<K extends Kind>(store: Store, id: string, kind: K): RecordOf<K>[] {
  const sql = 'SELECT content FROM campaign_records WHERE campaign_id = ? AND kind = ? ORDER BY id';
  return store
    .all<{ content: string }>(sql, id, kind)
    .map(({ content }) => JSON.parse(content) as RecordOf<K>);
}

export function rowsOf(campaign: Campaign): Row[] {
  return (['setting', ...KINDS] as const).flatMap((kind) =>
    recordsOf(campaign, kind).map((record): Row => [kind, record.id, JSON.stringify(record)]),
  );
}

/** Returns the rows that would put things back. */
export function putRows(store: Store, campaignId: string, rows: readonly Row[]): Row[] {
  const where = 'WHERE campaign_id = ? AND kind = ? AND id = ?';
  return rows.map(([kind, id, content]) => {
    const old = store.get<{ content: string }>(
      `SELECT content FROM campaign_records ${where}`,
      campaignId,
      kind,
      id,
    );
    if (content === null) store.run(`DELETE FROM campaign_records ${where}`, campaignId, kind, id);
    else
      store.run('INSERT OR REPLACE INTO campaign_records VALUES (?, ?, ?, ?)', campaignId, kind, id, content);
    return [kind, id, old?.content ?? null];
  });
}

/** Adds a campaign, or replaces all that is in it. */
export function putCampaign(store: Store, id: string, campaign: Campaign, origin: Origin): void {
  store.run('INSERT OR IGNORE INTO campaigns (id, origin) VALUES (?, ?)', id, origin);
  store.run('DELETE FROM campaign_records WHERE campaign_id = ?', id);
  putRows(store, id, rowsOf(campaign));
}

export function nextSettingId(store: Store): number {
  const sql = "SELECT coalesce(max(id), 0) + 1 AS next FROM campaign_records WHERE kind = 'setting'";
  return store.get<{ next: number }>(sql)?.next ?? 1;
}

export function markOpened(store: Store, id: string): void {
  store.run('UPDATE campaigns SET opened_at = (SELECT max(opened_at) + 1 FROM campaigns) WHERE id = ?', id);
}

export function markChanged(store: Store, id: string): void {
  store.run("UPDATE campaigns SET origin = 'user' WHERE id = ?", id);
}

export function setCampaignRemoved(store: Store, id: string, removed: boolean): void {
  store.run('UPDATE campaigns SET removed_at = ? WHERE id = ?', removed ? Date.now() : null, id);
}

function campaignOf(rows: readonly Row[]): Campaign {
  const campaign = emptyCampaign({} as Setting);
  for (const [kind, , content] of rows) {
    if (kind === 'setting') campaign.setting = JSON.parse(content ?? '') as Setting;
    else recordsOf(campaign, kind).push(JSON.parse(content ?? '') as { id: number });
  }
  return campaign;
}
