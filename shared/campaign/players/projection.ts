// The one projection of a campaign for its players. The display, handouts and the players' map see nothing else.
import {
  type Campaign,
  emptyCampaign,
  type Kind,
  type Member,
  type RecordOf,
  type Shape,
} from '../campaign.ts';
import { areaOf, encloses, isInArea } from '../map/areas.ts';
import { pointsOf } from '../map/view.ts';
import { locationAt, whereIs } from '../map/whereabouts.ts';
import { lastSent, regionOf, senderOf } from '../messages.ts';
import { BOOTY } from '../notation/booty.ts';
import { DEVICE } from '../notation/device.ts';
import { getInt, HASH } from '../notation/hash.ts';
import { valueOf } from '../notation/notation.ts';
import { type Find, isSecret, namesSecret, textForPlayers } from './secrets.ts';

/** An address must name some character, so this stands for one who is not known. */
const UNNAMED_SPEAKER = 999_999_999_999;

declare const checked: unique symbol;

/** Plain JSON, which only `forPlayers` makes. */
export type PlayersCampaign = Campaign & { readonly [checked]: true };

/** A kind that is not named here stays empty, as the game master's rolls and tables do. */
export function forPlayers(whole: Campaign): PlayersCampaign {
  const find = finderOf(whole);
  const shown = <K extends Kind>(kind: K): RecordOf<K>[] =>
    (whole[kind] as RecordOf<K>[]).filter((record) => !isSecret(kind, record, find)).map(withoutUnknown);
  const isShown = (kind: Kind, id: number | null): boolean => !namesSecret(kind, id, find);
  const ifShown = (kind: Kind, id: number | null): number | null => (isShown(kind, id) ? id : null);

  const secretShapes = Map.groupBy(
    whole.shapes.filter(({ secret, placeId }) => secret && placeId !== null),
    ({ placeId }) => placeId,
  );
  const entities = shown('entities').map((member) => withoutSecretLocation(member, secretShapes, find));
  const groupIds = new Set(entities.map(({ groupId }) => groupId));
  const devices = new Set(entities.filter(({ kind }) => kind === 'device').map(({ number }) => number));
  const withoutSecretDevices = (booty: string): string =>
    BOOTY.write(valueOf(BOOTY, booty).filter((item) => item.kind !== 'possession' || devices.has(item.id)));
  const stage = lastSent(whole, 'stage');
  const { turnId, hadTurnIds } = whole.setting;

  const campaign: Campaign = {
    ...emptyCampaign({
      ...withoutUnknown(whole.setting),
      turnId: ifShown('entities', turnId),
      hadTurnIds: hadTurnIds.filter((id) => isShown('entities', id)),
    }),
    groups: shown('groups').filter(({ id }) => groupIds.has(id)),
    entities,
    effects: shown('effects').map((effect) => ({
      ...effect,
      casterId: ifShown('entities', effect.casterId),
      affectedIds: effect.affectedIds.filter((id) => isShown('entities', id)),
    })),
    hoards: shown('hoards').map((hoard) => ({
      ...hoard,
      booty: withoutSecretDevices(hoard.booty),
      found: hoard.found && withoutSecretDevices(hoard.found),
    })),
    purses: shown('purses').map((purse) => ({ ...purse, goods: withoutSecretDevices(purse.goods) })),
    ledger: shown('ledger').map((payment) => ({
      ...payment,
      text: textForPlayers(payment, find),
      playersText: null,
      otherPurseId: null,
      hoardId: null,
      entityIds: [],
    })),
    journal: shown('journal'),
    places: shown('places'),
    routes: shown('routes'),
    shapes: shown('shapes')
      .filter((shape) => !secretShapes.get(shape.placeId)?.some((room) => liesIn(room, shape)))
      .map((shape) => (isShown('places', linkedPlaceId(shape)) ? shape : { ...shape, link: '' })),
    pictures: shown('pictures'),
    handouts: shown('handouts').filter(({ id }) => id === getInt(stage, 'handout')),
    messages: shown('messages')
      .filter((message) => regionOf(message) !== 'stage' || isShown('places', getInt(stage, 'placeId')))
      .map((message) =>
        isShown('entities', valueOf(DEVICE, message.from).pcId) ? message : unsigned(message, whole),
      ),
  };
  return campaign as PlayersCampaign;
}

function finderOf(campaign: Campaign): Find {
  const indexes: Partial<Record<Kind, Map<number | null, unknown>>> = {};
  return <K extends Kind>(kind: K, id: number | null) =>
    id === null
      ? undefined
      : ((indexes[kind] ??= new Map(campaign[kind].map((record) => [record.id, record]))).get(id) as
          RecordOf<K> | undefined);
}

/** What a file held beyond our own properties may be anything. */
function withoutUnknown<Item extends { unknown?: unknown }>(record: Item): Item {
  if (!('unknown' in record)) return record;
  const { unknown, ...known } = record;
  return known as Item;
}

/** A character in a secret room is seen at its place. Anyone else there, and all at a secret place, are nowhere. */
function withoutSecretLocation(
  member: Member,
  secretShapes: Map<number | null, Shape[]>,
  find: Find,
): Member {
  const where = whereIs(member);
  if (!where) return member;
  const placeId = where.placeId ?? where.inside?.mapId ?? null;
  const place = find('places', placeId);
  if (place?.secret) return { ...member, location: null };
  const { inside } = where;
  const isIn = (shape: Shape): boolean =>
    shape.level === inside?.level &&
    (isInArea(inside, areaOf(shape)) || (inside.stance !== null && encloses(shape, inside.stance)));
  if (!place || !secretShapes.get(placeId)?.some(isIn)) return member;
  return { ...member, location: member.kind === 'pc' ? locationAt(place) : null };
}

/** The furniture of a secret room would give it away. */
function liesIn(room: Shape, shape: Shape): boolean {
  return room.level === shape.level && pointsOf(shape).every((point) => encloses(room, point));
}

function linkedPlaceId({ link }: Shape): number | null {
  return link.startsWith('#place-') ? Number(link.slice('#place-'.length)) : null;
}

function unsigned(message: RecordOf<'messages'>, campaign: Campaign): RecordOf<'messages'> {
  const content = valueOf(HASH, message.content).filter(([key]) => key.toLowerCase() !== 'name');
  return { ...message, from: senderOf(campaign, UNNAMED_SPEAKER), content: HASH.write(content) };
}
