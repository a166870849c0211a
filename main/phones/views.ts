// What a phone is told, and what the host's windows are.
import { PHONE_LIMITS, type PhoneView } from '#shared/calls/phone-page.ts';
import type { SharedSubject, SharingStatus } from '#shared/calls/phones.ts';
import { digest } from '../core/files.ts';
import type { Invitation } from './invitation.ts';
import { placeOf, type Roster, type Shared, tickedIn } from './roster.ts';

/** So that a large map is not written out again for each phone, only to find that it is the same. */
const digests = new WeakMap<object, string>();

/** Null if it has been removed. */
export function viewOf(roster: Roster, shared: Shared | null, phoneId: number): PhoneView | null {
  const phone = roster.phones.find(({ id }) => id === phoneId);
  if (!phone) return null;
  const { isWaiting, applied, refused } = phone;
  const places = roster.phones.flatMap((other) => placeOf(other, shared) ?? []);
  const seat = placeOf(phone, shared)?.seat ?? null;
  const shown =
    shared && !isWaiting
      ? {
          about: shared.about,
          title: shared.title,
          content: shared.contentFor(seat),
          seat,
          takenSeats: places.map((place) => place.seat),
          doneSeats: places.filter(({ isDone }) => isDone).map((place) => place.seat),
          ticked: tickedIn(roster, shared),
        }
      : null;
  const stamp = digest(
    JSON.stringify([isWaiting, applied, shown && { ...shown, content: digestOf(shown.content) }]),
  );
  return { stamp, isWaiting, applied, refused, shown };
}

export function statusOf(
  { subject, code, pin, address, port }: Invitation & { subject: SharedSubject },
  roster: Roster,
  shared: Shared | null,
  isConnected: (phoneId: number) => boolean,
): SharingStatus {
  return {
    subject,
    title: shared?.title ?? null,
    // A browser sends no fragment, so the code is in no request for the page.
    link: `http://${address}:${port}/#${code}`,
    address,
    port,
    pin: roster.wrongPins < PHONE_LIMITS.pinTries ? pin : null,
    phones: roster.phones.map((phone) => {
      const { id, name, isWaiting } = phone;
      const { seat = null, isDone = false } = placeOf(phone, shared) ?? {};
      return { id, name, seat, isDone, isWaiting, isConnected: isConnected(id) };
    }),
    seats: shared?.seats ?? [],
    ticked: tickedIn(roster, shared),
  };
}

function digestOf(content: object): string {
  const found = digests.get(content) ?? digest(JSON.stringify(content));
  digests.set(content, found);
  return found;
}
