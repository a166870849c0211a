// A campaign while it is being changed. Only the records that are asked for are read, and only those that differ are written.
import {
  type Kind,
  type Member,
  type NewRecord,
  RECORD_NAMES,
  type RecordOf,
  type Setting,
} from '#shared/campaign/campaign.ts';
import { wording } from '#shared/campaign/file/fields.ts';
import type { Find } from '#shared/campaign/players/secrets.ts';
import { type AnyRecord, danglingReferences } from '#shared/campaign/references.ts';
import { RECORDS, SETTING } from '#shared/campaign/schema.ts';
import { refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import { GONE } from './store.ts';

interface Loaded {
  kind: Kind | 'setting';
  record: AnyRecord;
  /** As the library has it. */
  content: string;
}

/** Alter the records that it hands out. It has one object for each. */
export class Draft {
  readonly store: Store;
  readonly campaignId: string;
  readonly setting: Setting;
  readonly #loaded = new Map<string, Loaded>();
  readonly #written = new Map<Loaded, string | null>();
  #hasRemoved = false;

  constructor(store: Store, campaignId: string) {
    [this.store, this.campaignId] = [store, campaignId];
    this.setting = (this.#select('setting', 'TRUE', [])[0] ?? refuse('not-found', GONE)) as Setting;
  }

  readonly find: Find = <K extends Kind>(kind: K, id: number | null) =>
    id === null
      ? undefined
      : ((this.#loaded.get(`${kind} ${id}`)?.record ?? this.#select(kind, 'id = ?', [id])[0]) as
          RecordOf<K> | undefined);

  require<K extends Kind>(kind: K, id: number): RecordOf<K> {
    return (
      this.find(kind, id) ?? refuse('not-found', `That ${nameOfKind(kind)} is no longer in the campaign.`)
    );
  }

  /** In the order of their ids. `condition` is SQL, which may use `id` and the JSON in `content`. */
  where<K extends Kind>(kind: K, condition = 'TRUE', ...values: (string | number)[]): RecordOf<K>[] {
    this.#write(kind);
    return this.#select(kind, condition, values) as RecordOf<K>[];
  }

  /** As `where`, through one of the indexes of entities, which SQLite would not choose by itself. */
  entitiesBy(index: string, condition: string, ...values: (string | number)[]): Member[] {
    this.#write('entities');
    return this.#select('entities', condition, values, `INDEXED BY campaign_entities_${index}`) as Member[];
  }

  /** No id is given out twice, not even after Undo. */
  add<K extends Kind>(kind: K, fields: NewRecord<K>): RecordOf<K> {
    const last = 'SELECT max(id) AS id FROM campaign_revisions WHERE campaign_id = ? AND kind = ?';
    const id = (this.store.get<{ id: number | null }>(last, this.campaignId, kind)?.id ?? 0) + 1;
    const record = checked(kind, { ...fields, id });
    const loaded = { kind, record, content: JSON.stringify(record) };
    this.store.run(
      'INSERT INTO campaign_records VALUES (?, ?, ?, ?)',
      this.campaignId,
      kind,
      id,
      loaded.content,
    );
    this.#loaded.set(`${kind} ${id}`, loaded);
    this.#written.set(loaded, null);
    return record as RecordOf<K>;
  }

  /** Whatever refers to it is the caller's to mend. */
  delete(kind: Kind, id: number): void {
    const sql = 'DELETE FROM campaign_records WHERE campaign_id = ? AND kind = ? AND id = ?';
    if (this.store.run(sql, this.campaignId, kind, id).changes > 0) this.#hasRemoved = true;
    const loaded = this.#loaded.get(`${kind} ${id}`);
    if (loaded) this.#written.delete(loaded);
    this.#loaded.delete(`${kind} ${id}`);
  }

  /** Returns whether anything has changed. */
  save(): boolean {
    this.#write();
    const exists = (kind: Kind, id: number): boolean => this.find(kind, id) !== undefined;
    for (const [{ kind, record }, before] of this.#written) {
      // One that was there before is not this change's fault, and must not block it.
      const old = before === null ? [] : danglingReferences(kind, JSON.parse(before) as AnyRecord, exists);
      const fault = danglingReferences(kind, record, exists).find((message) => !old.includes(message));
      if (fault) refuse('bad-reference', fault);
    }
    return this.#hasRemoved || this.#written.size > 0;
  }

  #select(kind: Kind | 'setting', condition: string, values: (string | number)[], index = ''): AnyRecord[] {
    // An index of one kind can be used only if the kind is spelt out.
    const sql = `SELECT id, content FROM campaign_records ${index}
      WHERE campaign_id = ? AND kind = '${kind}' AND (${condition})`;
    const rows = this.store.all<{ id: number; content: string }>(sql, this.campaignId, ...values);
    return rows
      .sort((a, b) => a.id - b.id)
      .map(({ id, content }) => {
        const loaded = this.#loaded.get(`${kind} ${id}`) ?? {
          kind,
          content,
          record: JSON.parse(content) as AnyRecord,
        };
        this.#loaded.set(`${kind} ${id}`, loaded);
        return loaded.record;
      });
  }

  #write(only?: Kind): void {
    for (const loaded of this.#loaded.values()) {
      const { kind, record, content } = loaded;
      if ((only && only !== kind) || JSON.stringify(record) === content) continue;
      loaded.content = JSON.stringify(Object.assign(record, checked(kind, record)));
      if (loaded.content === content) continue;
      const sql = 'UPDATE campaign_records SET content = ? WHERE campaign_id = ? AND kind = ? AND id = ?';
      this.store.run(sql, loaded.content, this.campaignId, kind, record.id);
      if (!this.#written.has(loaded)) this.#written.set(loaded, content);
    }
  }
}

export function nameOfKind(kind: Kind | 'setting'): string {
  return kind === 'setting' ? 'campaign' : kind === 'rollTables' ? 'table' : inWords(RECORD_NAMES[kind]);
}

/** With its text tidied, and its defaults filled in. */
export function checked(kind: Kind | 'setting', record: unknown): AnyRecord {
  const { data, error } = (kind === 'setting' ? SETTING : RECORDS[kind]).safeParse(record, {
    error: wording,
  });
  const faults = error?.issues.map(
    ({ path, message }) => `The ${nameOfKind(kind)}’s ${inWords(String(path[0]))}: ${message}`,
  );
  return data ?? refuse('bad-record', faults?.join(' ') ?? '');
}

function inWords(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
