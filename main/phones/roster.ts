// Who has joined, and where they sit. It is in the library, so that an answer and its number are saved as one.
import type { PhoneView } from '#shared/calls/phone-page.ts';
import { refuse } from '../core/refusal.ts';
import type { Showing } from '../core/shareable.ts';
import { dropSetting, getSetting, putSetting } from '../store/settings.ts';
import type { Store } from '../store/store.ts';

const SETTING = 'phones';

export interface Phone extends Pick<PhoneView, 'isWaiting' | 'applied' | 'refused'> {
  id: number;
  sealedKey: string;
  /** That of its last seat, by which it finds its seat on the next sheet. */
  name: string;
  place: { about: string; seat: number; isDone: boolean } | null;
}

export interface Roster {
  /** Tells this evening's roster from one that a restore has brought back. */
  evening: string;
  lastId: number;
  wrongPins: number;
  phones: Phone[];
  ticks: { about: string; ids: string[] };
}

/** What is shared, with the name that changes to it must give. */
export type Shared = Showing & { about: string };

export function readRoster(store: Store, evening: string): Roster {
  const stored = JSON.parse(getSetting(store, SETTING) ?? 'null') as Roster | null;
  return stored?.evening === evening
    ? stored
    : { evening, lastId: 0, wrongPins: 0, phones: [], ticks: { about: '', ids: [] } };
}

export function putRoster(store: Store, roster: Roster): void {
  putSetting(store, SETTING, JSON.stringify(roster));
}

export function dropRoster(store: Store): void {
  dropSetting(store, SETTING);
}

export function changePhone(roster: Roster, id: number, changes: Partial<Phone>): Roster {
  return {
    ...roster,
    phones: roster.phones.map((phone) => (phone.id === id ? { ...phone, ...changes } : phone)),
  };
}

export function placeOf({ place }: Phone, shared: Shared | null): Phone['place'] {
  return place?.about === shared?.about ? place : null;
}

export function tickedIn({ ticks }: Roster, shared: Shared | null): string[] {
  return ticks.about === shared?.about ? ticks.ids : [];
}

export function withTick(roster: Roster, shared: Shared | null, id: string, isTicked: boolean): Roster {
  if (!shared?.checklist?.includes(id)) return refuse('refused', 'That is not on the checklist.');
  const others = tickedIn(roster, shared).filter((other) => other !== id);
  return { ...roster, ticks: { about: shared.about, ids: isTicked ? [...others, id] : others } };
}

/** On another sheet a phone gets the seat with its name. A seat that is gone is lost. The same roster if all is so. */
export function seated(roster: Roster, shared: Shared | null): Roster {
  if (!shared?.seats) return roster;
  const { about, seats } = shared;
  return roster.phones.reduce((now, { id, name, place }) => {
    if (!place) return now;
    const isHere = place.about === about;
    const [found, namesake] = seats.filter((seat) =>
      isHere ? seat.seat === place.seat : seat.name === name,
    );
    if (isHere && found) return found.name === name ? now : changePhone(now, id, { name: found.name });
    const isFree =
      found && !namesake && now.phones.every((other) => placeOf(other, shared)?.seat !== found.seat);
    return changePhone(now, id, { place: isFree ? { about, seat: found.seat, isDone: false } : null });
  }, roster);
}
