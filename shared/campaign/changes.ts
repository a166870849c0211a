// How a window, or main itself, keeps its copy of a campaign current without reading all of it again.
import type { Campaign, Kind, Setting } from './campaign.ts';
import type { AnyRecord } from './references.ts';

/** `record` is null for one that was removed. */
export interface RecordChange {
  kind: Kind | 'setting';
  id: number;
  record: AnyRecord | null;
}

/** A list that has not changed stays the same object, and so does a record. */
export function withChanges(campaign: Campaign, changes: readonly RecordChange[]): Campaign {
  if (changes.length === 0) return campaign;
  const next = { ...campaign };
  for (const [kind, own] of Map.groupBy(changes, (change) => change.kind)) {
    const records = own.flatMap(({ record }) => record ?? []);
    if (kind === 'setting') next.setting = (records[0] as Setting | undefined) ?? next.setting;
    else {
      const ids = new Set(own.map(({ id }) => id));
      const kept: AnyRecord[] = campaign[kind].filter(({ id }) => !ids.has(id));
      Object.assign(next, { [kind]: kept.concat(records).sort((a, b) => a.id - b.id) });
    }
  }
  return next;
}
