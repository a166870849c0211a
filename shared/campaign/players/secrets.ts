// What is secret because of what it hangs on, such as the purse of a secret monster.
import type { Effect, Kind, RecordOf } from '../campaign.ts';

export type Find = <K extends Kind>(kind: K, id: number | null) => RecordOf<K> | undefined;

type Payment = RecordOf<'ledger'>;

const HANGS_ON_SECRET: { [K in Kind]?: (record: RecordOf<K>, find: Find) => boolean } = {
  effects: ({ affectedIds, casterId }: Effect, find) =>
    (affectedIds.length > 0 ? affectedIds : [casterId]).every((id) => namesSecret('entities', id, find)),
  purses: ({ ownerId }, find) => namesSecret('entities', ownerId, find),
  ledger: ({ purseId }, find) => namesSecret('purses', purseId, find),
  journal: ({ placeIds, entityIds }, find) =>
    placeIds.some((id) => namesSecret('places', id, find)) ||
    entityIds.some((id) => namesSecret('entities', id, find)),
  routes: ({ fromId, toId }, find) =>
    namesSecret('places', fromId, find) || namesSecret('places', toId, find),
  shapes: ({ placeId }, find) => namesSecret('places', placeId, find),
};

export function isSecret<K extends Kind>(kind: K, record: RecordOf<K>, find: Find): boolean {
  return ('secret' in record && record.secret) || (HANGS_ON_SECRET[kind]?.(record, find) ?? false);
}

export function namesSecret(kind: Kind, id: number | null, find: Find): boolean {
  const record = find(kind, id);
  return record !== undefined && isSecret(kind, record, find);
}

/** A line of the ledger, without the name of a secret hoard, purse or device. */
export function textForPlayers(payment: Payment, find: Find): string {
  if (namesSecret('hoards', payment.hoardId, find) || namesSecret('purses', payment.otherPurseId, find))
    return payment.amount < 0 ? 'Paid' : 'Received';
  const text = payment.playersText ?? payment.text;
  const hasSecretDevice = payment.entityIds.some((id) => namesSecret('entities', id, find));
  return hasSecretDevice ? text.replace(/, with .*/s, '') : text;
}
