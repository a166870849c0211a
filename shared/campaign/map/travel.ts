import { sum } from '../../core/numbers.ts';
import { byId, type Campaign, type Member, type Place, type RecordOf } from '../campaign.ts';
import { underEffects } from '../effects.ts';
import { partyOf } from '../members.ts';
import { SECONDS } from '../notation/moment.ts';
import type { Mode, Movement } from '../notation/movement.ts';
import { rulesOf } from '../rules.ts';
import { cheapestPath, connect, type GraphNode } from './graph.ts';
import { whereIs } from './whereabouts.ts';

export type Preference = 'shortest' | 'quickest';

interface Leg {
  routeId: number;
  miles: number;
  /** On the road; Infinity if someone cannot go that way. */
  hours: number;
}

export interface Journey {
  /** From the start to the goal. */
  places: Place[];
  routeIds: number[];
  miles: number;
  /** With a night's rest after each full day on the road. */
  seconds: number;
}

/** Characters of the party who are at one place, and so can travel together. */
export interface Travellers {
  place: Place;
  members: Member[];
}

/** More than one if the party has split. While it has not, a character who was never put anywhere comes along. */
export function travellersOf(campaign: Campaign): Travellers[] {
  const party = partyOf(campaign);
  const groups = [...Map.groupBy(party, (member) => byId(campaign.places, whereIs(member)?.placeId))].flatMap(
    ([place, members]) => (place ? { place, members } : []),
  );
  if (groups.length === 1) groups[0]?.members.push(...party.filter(({ location }) => location === null));
  return groups;
}

/** Where the first of the party who is at a place is. */
export function partyPlace(campaign: Campaign): Place | undefined {
  return travellersOf(campaign)[0]?.place;
}

export function milesOf({ miles }: RecordOf<'routes'>, from: Place, to: Place, campaign: Campaign): number {
  return miles ?? Math.hypot(to.x - from.x, to.y - from.y) * rulesOf(campaign).milesPerHex;
}

export function formatMiles(miles: number): string {
  const rounded = Number(miles < 1 ? miles.toPrecision(2) : miles.toFixed(1));
  return `${rounded} ${rounded === 1 ? 'mile' : 'miles'}`;
}

/** Null if no routes that all of them can take lead there. */
export function planJourney(
  campaign: Campaign,
  travellers: Travellers,
  toId: number,
  prefer: Preference,
): Journey | null {
  const { milesPerDay, hoursPerDay } = rulesOf(campaign);
  const movements = travellers.members.map((member) => underEffects(member, campaign).movement);
  const nodes = new Map<number, GraphNode<Place, Leg>>(
    campaign.places.map((place) => [place.id, { label: place.name, data: place, edges: [] }]),
  );
  for (const route of campaign.routes) {
    const [from, to] = [nodes.get(route.fromId), nodes.get(route.toId)];
    if (!from || !to) continue;
    const miles = milesOf(route, from.data, to.data, campaign);
    const speed = route.speed ?? slowest(movements, route.mode);
    connect(from, to, {
      routeId: route.id,
      miles,
      hours: speed ? (miles / (speed * milesPerDay)) * hoursPerDay : Infinity,
    });
  }

  const [start, goal] = [nodes.get(travellers.place.id), nodes.get(toId)];
  const costOf = ({ miles, hours }: Leg): number =>
    prefer === 'quickest' || hours === Infinity ? hours : miles;
  const path = start && goal && cheapestPath(start, goal, costOf);
  if (!path) return null;
  const onTheRoad = Math.round(sum(path.map(({ data }) => data.hours)) * 60) * SECONDS.minute;
  const nights = Math.max(0, Math.ceil(onTheRoad / (hoursPerDay * SECONDS.hour)) - 1);
  return {
    places: [start.data, ...path.map(({ to }) => to.data)],
    routeIds: path.map(({ data }) => data.routeId),
    miles: sum(path.map(({ data }) => data.miles)),
    seconds: onTheRoad + nights * (24 - hoursPerDay) * SECONDS.hour,
  };
}

/** Whoever flies can follow any route that is not underground, and whoever hops can follow a road. */
function slowest(movements: readonly Movement[], mode: Mode): number {
  const speeds = movements.map(({ flying = 0, hop = 0, ...movement }) =>
    Math.max(
      { flying, hop, ...movement }[mode] ?? 0,
      mode === 'burrow' ? 0 : flying,
      mode === 'onland' ? hop : 0,
    ),
  );
  return speeds.length > 0 ? Math.min(...speeds) : 0;
}
