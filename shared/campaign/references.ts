// Which records name which others, so that no reference is ever left pointing at nothing.
import { type Campaign, type Kind, RECORD_NAMES } from './campaign.ts';

/** A record of any kind. */
export type Fields = Record<string, unknown> & { id: number };

/** A record that `needs` its target goes with it; any other only loses the reference. */
const REFERENCES: { from: Kind | 'setting'; field: string; to: Kind; needs?: true }[] = [
  { from: 'setting', field: 'turnId', to: 'entities' },
  { from: 'entities', field: 'groupId', to: 'groups' },
  { from: 'effects', field: 'casterId', to: 'entities' },
  { from: 'effects', field: 'affectedIds', to: 'entities' },
  { from: 'purses', field: 'ownerId', to: 'entities' },
  { from: 'routes', field: 'fromId', to: 'places', needs: true },
  { from: 'routes', field: 'toId', to: 'places', needs: true },
  { from: 'shapes', field: 'placeId', to: 'places', needs: true },
  { from: 'shapes', field: 'pictureId', to: 'pictures', needs: true },
];

export function removeRecord(campaign: Campaign, kind: Kind, id: number): void {
  keep(campaign, kind, (record) => record.id !== id);
  for (const { from, field, needs } of REFERENCES.filter(({ to }) => to === kind)) {
    if (needs && from !== 'setting') keep(campaign, from, (record) => record[field] !== id);
    for (const record of recordsOf(campaign, from)) {
      const value = record[field];
      if (Array.isArray(value)) record[field] = value.filter((other) => other !== id);
      else if (value === id) record[field] = null;
    }
  }
}

/** A sentence for each reference to a record that is not there. */
export function danglingReferences(campaign: Campaign): { record: object; message: string }[] {
  return REFERENCES.flatMap(({ from, field, to }) => {
    const ids = new Set<unknown>([null, ...campaign[to].map(({ id }) => id)]);
    return recordsOf(campaign, from).flatMap((record) =>
      [record[field]]
        .flat()
        .filter((id) => !ids.has(id))
        .map((id) => ({
          record,
          message: `${field} names ${RECORD_NAMES[to]} ${String(id)}, which is not in the campaign.`,
        })),
    );
  });
}

export function recordsOf(campaign: Campaign, kind: Kind | 'setting'): Fields[] {
  return kind === 'setting' ? [campaign.setting] : campaign[kind];
}

function keep(campaign: Campaign, kind: Kind, test: (record: Fields) => boolean): void {
  Object.assign(campaign, { [kind]: recordsOf(campaign, kind).filter(test) });
}
