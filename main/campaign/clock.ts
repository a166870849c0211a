import { formatDuration, momentAt, nowOf } from '#shared/campaign/calendar.ts';
import type { Campaign } from '#shared/campaign/campaign.ts';
import { spanOf } from '#shared/campaign/effects.ts';
import { formatMiles, partyPlace, planJourney, type Preference } from '#shared/campaign/map/travel.ts';
import { locationAt, whereIs } from '#shared/campaign/map/whereabouts.ts';
import { partyOf } from '#shared/campaign/members.ts';
import { LOCATION } from '#shared/campaign/notation/location.ts';
import { LAST_YEAR, SECONDS } from '#shared/campaign/notation/moment.ts';
import { rulesOf } from '#shared/campaign/rules.ts';
import { grouped } from '#shared/core/words.ts';
import { refuse } from '../core/refusal.ts';
import { add, requireRecord } from './edit.ts';
import { requireValue } from './notations.ts';

/** Returns a sentence for each effect that began or ended. */
export function passTime(campaign: Campaign, seconds: number): string[] {
  const [before, after] = [nowOf(campaign), nowOf(campaign) + seconds];
  if (after < 0 || after >= (LAST_YEAR + 1) * SECONDS.year)
    refuse('limit', `The calendar runs from the year 0 to ${grouped(LAST_YEAR)}.`);
  campaign.setting.clock = momentAt(after);
  return campaign.effects.flatMap((effect) => {
    const { start, end } = spanOf(effect);
    if (before < end && end <= after) return `${effect.name} has ended.`;
    return before < start && start <= after ? `${effect.name} has begun.` : [];
  });
}

export function writeInJournal(campaign: Campaign, text: string): void {
  add(campaign, 'journal', { at: campaign.setting.clock, text });
}

export function travel(campaign: Campaign, toId: number, prefer: Preference): string[] {
  const goal = requireRecord(campaign, 'places', toId);
  const start =
    partyPlace(campaign) ?? refuse('no-start', 'The party is at no place yet. Put it at one first.');
  const journey =
    planJourney(campaign, start.id, toId, prefer) ??
    refuse('no-route', `No routes that the whole party can take lead from ${start.name} to ${goal.name}.`);
  const news = passTime(campaign, journey.seconds);
  for (const member of partyOf(campaign)) member.location = locationAt(goal);
  for (const place of journey.places) Object.assign(place, { visited: true, secret: false });
  for (const route of campaign.routes) if (journey.routeIds.includes(route.id)) route.secret = false;
  const cost = `${formatMiles(journey.miles)} in ${formatDuration(journey.seconds, rulesOf(campaign))}`;
  writeInJournal(campaign, `Travelled from ${start.name} to ${goal.name}: ${cost}.`);
  return news;
}

export function put(campaign: Campaign, ids: readonly number[], location: string): void {
  requireValue(LOCATION, location);
  for (const id of ids) requireRecord(campaign, 'entities', id).location = location;
  const reached = partyOf(campaign).map((member) => whereIs(member)?.placeId);
  for (const place of campaign.places) place.visited ||= reached.includes(place.id);
}
