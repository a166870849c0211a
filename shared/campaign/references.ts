// Which records name which others, so that no reference is ever left pointing at nothing.
import { type Campaign, type Kind, RECORD_NAMES } from './campaign.ts';

/** A record of any kind. */
export type AnyRecord = Record<string, unknown> & { id: number };

/** A record that `needs` its target goes with it; any other only loses the reference. */
export const REFERENCES: { from: Kind | 'setting'; field: string; to: Kind; needs?: true }[] = [
  { from: 'setting', field: 'turnId', to: 'entities' },
  { from: 'setting', field: 'hadTurnIds', to: 'entities' },
  { from: 'entities', field: 'groupId', to: 'groups' },
  { from: 'effects', field: 'casterId', to: 'entities' },
  { from: 'effects', field: 'affectedIds', to: 'entities' },
  { from: 'purses', field: 'ownerId', to: 'entities' },
  { from: 'ledger', field: 'purseId', to: 'purses' },
  { from: 'ledger', field: 'otherPurseId', to: 'purses' },
  { from: 'ledger', field: 'hoardId', to: 'hoards' },
  { from: 'ledger', field: 'entityIds', to: 'entities' },
  { from: 'journal', field: 'placeIds', to: 'places' },
  { from: 'journal', field: 'entityIds', to: 'entities' },
  { from: 'routes', field: 'fromId', to: 'places', needs: true },
  { from: 'routes', field: 'toId', to: 'places', needs: true },
  { from: 'shapes', field: 'placeId', to: 'places', needs: true },
  { from: 'shapes', field: 'pictureId', to: 'pictures', needs: true },
  { from: 'rollTables', field: 'resultMonsterIds', to: 'entities' },
  { from: 'rollTables', field: 'resultHoardIds', to: 'hoards' },
  { from: 'tableRows', field: 'tableId', to: 'rollTables', needs: true },
  { from: 'tableRows', field: 'monsterId', to: 'entities' },
  { from: 'tableRows', field: 'hoardId', to: 'hoards' },
  { from: 'tableRows', field: 'nextTableId', to: 'rollTables' },
];

/** A sentence for each reference of the record to one that is not there. */
export function danglingReferences(
  kind: Kind | 'setting',
  record: AnyRecord,
  exists: (kind: Kind, id: number) => boolean,
): string[] {
  return REFERENCES.filter(({ from }) => from === kind).flatMap(({ field, to }) =>
    ([record[field]].flat() as (number | null)[])
      .filter((id) => id !== null && !exists(to, id))
      .map((id) => `${field} names ${RECORD_NAMES[to]} ${String(id)}, which is not in the campaign.`),
  );
}

export function recordsOf(campaign: Campaign, kind: Kind | 'setting'): AnyRecord[] {
  return kind === 'setting' ? [campaign.setting] : campaign[kind];
}
