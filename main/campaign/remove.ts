// Removing records. Nothing is left that points at one, and what was secret because of it stays secret.
import { type Kind, type Member, PARTY_GROUP, type Place, type RecordOf } from '#shared/campaign/campaign.ts';
import { whereIs } from '#shared/campaign/map/whereabouts.ts';
import { lastSent, messagesTo } from '#shared/campaign/messages.ts';
import { BOOTY } from '#shared/campaign/notation/booty.ts';
import { getInt } from '#shared/campaign/notation/hash.ts';
import { LOCATION } from '#shared/campaign/notation/location.ts';
import { valueOf } from '#shared/campaign/notation/notation.ts';
import { isSecret, textForPlayers } from '#shared/campaign/players/secrets.ts';
import { type AnyRecord, REFERENCES } from '#shared/campaign/references.ts';
import { listed } from '#shared/core/words.ts';
import { refuse } from '../core/refusal.ts';
import type { Draft } from './draft.ts';
import { leaveEncounter } from './encounter.ts';
import { atPlace, devicesNumbered } from './entities.ts';

/** Returns a sentence for each thing that went with them and might be missed. */
export function removeRecords(draft: Draft, kind: Kind, ids: readonly number[]): string[] {
  return ids.flatMap((id) => {
    const record = draft.find(kind, id);
    if (!record) return [];
    if (kind === 'groups' && id === PARTY_GROUP)
      refuse('party-group', 'The party’s group stays. You can rename it.');
    if (kind === 'entities') leaveEncounter(draft, record as Member);
    if (kind === 'places') leaveBehind(draft, record as Place);
    if (kind === 'places') unlink(draft, `#place-${id}`, 'placeId', id);
    if (kind === 'handouts') unlink(draft, `#handout-${id}`, 'handout', id);
    const news = kind === 'entities' ? takeOutOfBooty(draft, record as Member) : [];
    dropReferences(draft, kind, id);
    draft.delete(kind, id);
    return news;
  });
}

function dropReferences(draft: Draft, kind: Kind, id: number): void {
  for (const { from, field, needs } of REFERENCES.filter(({ to }) => to === kind)) {
    if (from === 'setting') {
      dropReference(draft.setting, field, id);
      continue;
    }
    for (const record of draft.where(from, `? IN (SELECT value FROM json_each(content, '$.${field}'))`, id)) {
      if (needs) draft.delete(from, record.id);
      else keepingSecrets(draft, from, record, () => dropReference(record, field, id));
    }
  }
}

function dropReference(record: AnyRecord, field: string, id: number): void {
  const value = record[field];
  if (Array.isArray(value)) record[field] = value.filter((other) => other !== id);
  else if (value === id) record[field] = null;
}

function keepingSecrets(draft: Draft, kind: Kind, record: RecordOf<Kind>, change: () => void): void {
  const wasSecret = isSecret(kind, record, draft.find);
  const payment = kind === 'ledger' ? (record as RecordOf<'ledger'>) : null;
  const text = payment && textForPlayers(payment, draft.find);
  change();
  if (wasSecret && !isSecret(kind, record, draft.find)) Object.assign(record, { secret: true });
  if (payment && text !== textForPlayers(payment, draft.find)) payment.playersText = text;
}

/** They stay where it was, unless that would give a secret place away. */
function leaveBehind(draft: Draft, { id, secret }: Place): void {
  for (const member of atPlace(draft, id)) {
    const where = whereIs(member);
    member.location = where && !secret ? LOCATION.write({ ...where, placeId: null, inside: null }) : null;
  }
}

/** Drawings lose their link to it, and the display stops showing it. */
function unlink(draft: Draft, link: string, shownAs: string, id: number): void {
  for (const shape of draft.where('shapes', "content ->> 'link' = ?", link)) shape.link = '';
  const sent = { messages: draft.where('messages') };
  if (getInt(lastSent(sent, 'stage'), shownAs) === id)
    for (const message of messagesTo(sent, 'stage')) draft.delete('messages', message.id);
}

function takeOutOfBooty(draft: Draft, { kind, number, name }: Member): string[] {
  if (kind !== 'device' || devicesNumbered(draft, number).length > 1) return [];
  const holders = new Set<string>();
  const without = (text: string, holder: string): string => {
    const booty = valueOf(BOOTY, text);
    const rest = booty.filter((item) => item.kind !== 'possession' || item.id !== number);
    if (rest.length === booty.length) return text;
    holders.add(holder);
    return BOOTY.write(rest);
  };
  const hasPossessions = "content LIKE '%possession%'";
  for (const purse of draft.where('purses', hasPossessions))
    purse.goods = without(purse.goods, `the purse ${purse.name}`);
  for (const hoard of draft.where('hoards', hasPossessions)) {
    hoard.booty = without(hoard.booty, hoard.name);
    hoard.found &&= without(hoard.found, hoard.name);
  }
  return holders.size > 0 ? [`${name} is also gone from ${listed([...holders])}.`] : [];
}
