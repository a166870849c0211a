// A whole campaign in one file: a setting record, with a subnode for each kind and the pictures in Base64.
import { type Campaign, KINDS, RECORD_NAMES } from '../campaign.ts';
import { type AnyRecord, recordsOf } from '../references.ts';
import { writeRecords, type XmlRecord } from './records.ts';

export function writeCampaign(campaign: Campaign, base64Of: (digest: string) => string): string {
  const root = toXmlRecord('setting', campaign.setting);
  const lists = KINDS.map((kind): XmlRecord['subnodes'][number] => [
    kind,
    kind === 'pictures'
      ? campaign.pictures.map(({ digest, bytes, ...picture }) =>
          toXmlRecord('picture', { ...picture, data: base64Of(digest) }),
        )
      : recordsOf(campaign, kind).map((record) => toXmlRecord(RECORD_NAMES[kind], record)),
  ]);
  return writeRecords({
    ...root,
    subnodes: [...lists.filter(([, list]) => list.length > 0), ...root.subnodes],
  });
}

/** A null is left out, and a list is written with spaces between its numbers. */
function toXmlRecord(type: string, { id, unknown, ...fields }: AnyRecord): XmlRecord {
  const kept = (unknown ?? { attributes: {}, properties: [], subnodes: [] }) as Omit<
    XmlRecord,
    'type' | 'id'
  >;
  const properties = Object.entries(fields).flatMap(([name, value]): XmlRecord['properties'] =>
    value === null ? [] : [[name, [value].flat().map(String).join(' ')]],
  );
  return {
    type,
    id: String(id),
    attributes: kept.attributes,
    properties: [...properties, ...kept.properties],
    subnodes: [...kept.subnodes],
  };
}
