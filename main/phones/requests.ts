// What a guest can do.
import { PHONE_LIMITS, type PhoneChange } from '#shared/calls/phone-page.ts';
import { entryRequests, guestRequests } from '#shared/phones/requests.ts';
import { handle } from '../core/calls.ts';
import { isRefusal, refuse } from '../core/refusal.ts';
import type { Evening } from './evening.ts';
import { matches, newSecret, sealed } from './invitation.ts';
import { changePhone, type Phone, placeOf, type Roster, type Shared, withTick } from './roster.ts';

/** Enough for a whole column that was typed while the phone was away. */
const MOST_REFUSALS_KEPT = 250;

export const handleEntry = handle<typeof entryRequests, Evening>(entryRequests, {
  join: async ({ code }, evening) => {
    if (!matches(evening.invitation, 'code', code))
      refuse('refused', 'This code is no longer good. Scan the one that the host shows now.');
    const key = newSecret();
    await evening.change((roster) => withPhone(roster, sealed(evening.invitation, key), '', false));
    return { key };
  },

  knock: async ({ pin, name }, evening) => {
    checkTries(evening.roster);
    const key = newSecret();
    const isRight = matches(evening.invitation, 'pin', pin.replace(/\s/g, ''));
    await evening.change((roster) => {
      // Again in the write, where tries that were sent together are counted one by one.
      checkTries(roster);
      return isRight
        ? withPhone(roster, sealed(evening.invitation, key), name, true)
        : { ...roster, wrongPins: roster.wrongPins + 1 };
    });
    return isRight ? { key } : refuse('refused', 'That is not the PIN on the host’s screen.');
  },
});

interface Caller {
  evening: Evening;
  phoneId: number;
  /** Aborts when the phone hangs up. */
  cut: AbortSignal;
}

export const handleGuest = handle<typeof guestRequests, Caller>(guestRequests, {
  view: async ({ stamp }, { evening, phoneId, cut }) => {
    const view = await evening.nextView(phoneId, stamp, cut);
    if (evening.isOver) refuseStranger();
    return view;
  },

  sit: ({ about, seat }, { evening, phoneId }) =>
    evening.change((roster, shared) => {
      const held = placeOf(requireAdmitted(roster, phoneId), requireAbout(shared, about));
      if ((held?.seat ?? null) === seat) return roster;
      if (held && shared?.keepsSeats)
        refuse('refused', 'While the totals are hidden, only the host can free a seat.');
      if (seat === null) return changePhone(roster, phoneId, { place: null });
      const { name } =
        shared?.seats?.find((one) => one.seat === seat) ?? refuse('refused', 'There is no such seat.');
      if (roster.phones.some((other) => placeOf(other, shared)?.seat === seat))
        refuse('refused', 'Another phone has this seat. The host can free it.');
      return changePhone(roster, phoneId, { name, place: { about, seat, isDone: false } });
    }),

  change: ({ changes }, { evening, phoneId }) =>
    evening.change((roster, shared) =>
      changes.reduce((now, change) => takeOnce(now, shared, phoneId, change), roster),
    ),
});

export function refuseStranger(): never {
  return refuse('stranger', 'The host is not sharing with this phone.');
}

function checkTries({ wrongPins }: Roster): void {
  if (wrongPins >= PHONE_LIMITS.pinTries)
    refuse('refused', 'The PIN was wrong too often. Ask the host for a new one, or scan the code.');
}

function withPhone(roster: Roster, sealedKey: string, name: string, isWaiting: boolean): Roster {
  const { phones, lastId } = roster;
  if (phones.length >= PHONE_LIMITS.phones)
    refuse('refused', `The table is full, with ${PHONE_LIMITS.phones} phones. The host can remove one.`);
  if (isWaiting && phones.filter((phone) => phone.isWaiting).length >= PHONE_LIMITS.waiting)
    refuse('refused', 'Others are waiting for the host. Try again when they are in.');
  const phone = { id: lastId + 1, sealedKey, name, isWaiting, place: null, applied: 0, refused: [] };
  return { ...roster, lastId: phone.id, phones: [...phones, phone] };
}

function requireAdmitted({ phones }: Roster, phoneId: number): Phone {
  const phone = phones.find(({ id }) => id === phoneId) ?? refuseStranger();
  return phone.isWaiting ? refuse('refused', 'The host has not let you in yet.') : phone;
}

function requireAbout(shared: Shared | null, about: string): Shared {
  return shared?.about === about ? shared : refuse('refused', 'The host has moved on to something else.');
}

/** A refused change counts as dealt with, so that it holds up no later one. */
function takeOnce(roster: Roster, shared: Shared | null, phoneId: number, change: PhoneChange): Roster {
  const phone = requireAdmitted(roster, phoneId);
  const { number } = change;
  if (number <= phone.applied) return roster;
  try {
    return changePhone(apply(roster, requireAbout(shared, change.about), phone, change), phoneId, {
      applied: number,
    });
  } catch (failure) {
    if (!isRefusal(failure, 'refused')) throw failure;
    const refused = [...phone.refused, { number, reason: (failure as Error).message }].slice(
      -MOST_REFUSALS_KEPT,
    );
    return changePhone(roster, phoneId, { applied: number, refused });
  }
}

function apply(roster: Roster, shared: Shared, phone: Phone, change: PhoneChange): Roster {
  if (change.kind === 'tick') return withTick(roster, shared, change.id, change.isTicked);
  if (!shared.answer) return refuse('refused', 'The sheet has been finished.');
  const place = placeOf(phone, shared);
  if (place?.seat !== change.seat) return refuse('refused', 'That seat is not yours.');
  if (change.kind === 'done')
    return changePhone(roster, phone.id, { place: { ...place, isDone: change.isDone } });
  shared.answer(change);
  return roster;
}
