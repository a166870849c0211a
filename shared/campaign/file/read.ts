import { ProblemLog, type Reading, type Source } from '../../core/problem.ts';
import { type Campaign, emptyCampaign, KINDS, type Picture, RECORD_NAMES } from '../campaign.ts';
import { getText } from '../notation/hash.ts';
import { danglingReferences, recordsOf } from '../references.ts';
import { RECORDS, SETTING } from '../schema.ts';
import { fromXmlRecord } from './fields.ts';
import { linkNames } from './link-names.ts';
import { readRecords, type XmlRecord } from './records.ts';

/** What is known of a picture from its bytes alone. */
export type PictureFacts = Pick<Picture, 'type' | 'width' | 'height' | 'bytes' | 'digest'>;

/** `inspect` takes a picture in Base64, and returns null if it is none. */
export function readCampaign(
  { file, bytes }: Source,
  inspect: (base64: string) => PictureFacts | null,
): Reading<Campaign> {
  const log = new ProblemLog(file);
  const records = readRecords(bytes, log);
  if (!records) return log.finish<Campaign>(null);
  const { root, lineOf } = records;
  if (root.type.toLowerCase() !== 'setting')
    return log.finish<Campaign>(
      log.error('not-a-campaign', `A campaign starts with <setting>, not <${root.type}>.`, lineOf(root)),
    );

  const kindOf = (name: string): (typeof KINDS)[number] | undefined =>
    KINDS.find((kind) => kind.toLowerCase() === name.toLowerCase());
  const lists = root.subnodes;
  // An empty subnode looks like an empty property.
  root.properties = root.properties.filter(([name, value]) => value !== '' || !kindOf(name));
  root.subnodes = lists.filter(([name]) => !kindOf(name));
  const setting = fromXmlRecord(SETTING, root, { lineOf, log });
  const campaign = emptyCampaign(setting ?? SETTING.parse({ id: 0, name: file }));
  const sources = new Map<object, XmlRecord>([[campaign.setting, root]]);
  const seen = new Set<string>();

  for (const [name, list] of lists) {
    const kind = kindOf(name);
    if (!kind) continue;
    for (const source of list) {
      const facts = kind === 'pictures' ? inspect(getText(source.properties, 'data') ?? '') : {};
      if (kind === 'pictures')
        source.properties = source.properties.filter(([key]) => key.toLowerCase() !== 'data');
      if (!facts)
        log.error(
          'bad-picture',
          `The data of picture ${source.id} is no PNG, JPEG, GIF or WebP.`,
          lineOf(source, 'data'),
        );
      const record = facts && fromXmlRecord(RECORDS[kind], source, { lineOf, log }, facts);
      if (!record) continue;
      if (seen.has(`${kind} ${record.id}`))
        log.error(
          'repeated-id',
          `Another ${RECORD_NAMES[kind]} has the id ${record.id} too.`,
          lineOf(source),
        );
      seen.add(`${kind} ${record.id}`);
      sources.set(record, source);
      recordsOf(campaign, kind).push(record);
    }
  }
  for (const kind of KINDS) recordsOf(campaign, kind).sort((a, b) => a.id - b.id);
  // A record that was refused would be reported again by all that name it.
  if (log.finish(campaign).value) {
    for (const kind of ['setting', ...KINDS] as const)
      for (const record of recordsOf(campaign, kind))
        for (const message of danglingReferences(kind, record, (to, id) => seen.has(`${to} ${id}`)))
          log.error('bad-reference', message, lineOf(sources.get(record) ?? root));
    linkNames(
      campaign,
      (record) => getText(sources.get(record)?.properties ?? [], 'entityIds') === undefined,
    );
  }
  return log.finish(campaign);
}
