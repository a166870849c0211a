import { formatDuration } from '#shared/campaign/calendar.ts';
import {
  formatMiles,
  planJourney,
  type Preference,
  type Travellers,
  travellersOf,
} from '#shared/campaign/map/travel.ts';
import { locationAt } from '#shared/campaign/map/whereabouts.ts';
import { LOCATION } from '#shared/campaign/notation/location.ts';
import { rulesOf } from '#shared/campaign/rules.ts';
import { listed } from '#shared/core/words.ts';
import { refuse } from '../core/refusal.ts';
import { passTime, writeInJournal } from './clock.ts';
import type { Draft } from './draft.ts';
import { partyAndPlaces } from './entities.ts';
import { requireValue } from './notations.ts';

/** Those of the party who are at `fromId` go. It may be left out while the party is together. */
export function travel(
  draft: Draft,
  { fromId, toId, prefer }: { fromId?: number; toId: number; prefer: Preference },
): string[] {
  if (draft.setting.round > 0)
    refuse('in-encounter', 'An encounter is under way. End it before anyone travels.');
  const goal = draft.require('places', toId);
  const party = partyAndPlaces(draft);
  const travellers = chooseTravellers(travellersOf(party), fromId);
  const { place: start, members } = travellers;
  if (start === goal) refuse('no-route', `They are at ${goal.name} already.`);
  const map = {
    places: draft.where('places'),
    routes: draft.where('routes'),
    effects: draft.where('effects'),
  };
  const journey =
    planJourney({ ...party, ...map }, travellers, toId, prefer) ??
    refuse('no-route', `No routes that all of them can take lead from ${start.name} to ${goal.name}.`);

  const news = passTime(draft, journey.seconds);
  for (const member of members) member.location = locationAt(goal);
  // Leaving a secret place does not reveal it.
  for (const place of journey.places.slice(1)) Object.assign(place, { visited: true, secret: false });
  for (const id of journey.routeIds) draft.require('routes', id).secret = false;
  const isWhole = members.length === party.entities.length;
  const cost = `${formatMiles(journey.miles)} in ${formatDuration(journey.seconds, rulesOf(party))}`;
  writeInJournal(draft, {
    text: `${isWhole ? 'Travelled' : `${namesOf(travellers)} travelled`} from ${start.name} to ${goal.name}: ${cost}.`,
    placeIds: [start.id, goal.id],
    entityIds: isWhole ? [] : members.map(({ id }) => id),
  });
  return news;
}

export function put(draft: Draft, ids: readonly number[], location: string): void {
  requireValue(LOCATION, location);
  for (const id of ids) draft.require('entities', id).location = location;
  for (const place of partyAndPlaces(draft).places) place.visited = true;
}

function chooseTravellers(groups: readonly Travellers[], fromId: number | undefined): Travellers {
  const [first, second] = groups.filter(({ place }) => place.id === (fromId ?? place.id));
  if (!first)
    refuse(
      'no-start',
      groups.length > 0
        ? 'Nobody of the party is there.'
        : 'The party is at no place yet. Put it at one first.',
    );
  if (!second) return first;
  const where = groups.map((group) => `${namesOf(group)} at ${group.place.name}`).join('; ');
  return refuse('split-party', `The party has split: ${where}. Choose who travels.`);
}

function namesOf({ members }: Travellers): string {
  return listed(members.map(({ name }) => name));
}
