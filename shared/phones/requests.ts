// The guests' contract. Nothing else is answered, and no request reaches the windows' calls.
import * as z from 'zod';
import { call } from '../calls/contract.ts';
import { PHONE_LIMITS, type PhoneChange, type PhoneView } from '../calls/phone-page.ts';

const name = z.string().max(300);
const seat = z.int().positive();
const numbered = { about: name, number: z.int().positive() };

const change: z.ZodType<PhoneChange, PhoneChange> = z.discriminatedUnion('kind', [
  z.strictObject({
    ...numbered,
    kind: z.literal('answer'),
    seat,
    control: z.int().nonnegative(),
    row: z.string().max(PHONE_LIMITS.rowLength),
    answer: z.union([z.int().nonnegative(), z.string().max(PHONE_LIMITS.answerLength), z.null()]),
  }),
  z.strictObject({ ...numbered, kind: z.literal('done'), seat, isDone: z.boolean() }),
  z.strictObject({ ...numbered, kind: z.literal('tick'), id: name, isTicked: z.boolean() }),
]);

/** Each gives the phone a key of its own. */
export const entryRequests = {
  join: call(z.strictObject({ code: name })).returns<{ key: string }>(),
  /** The key is good for nothing but waiting until the host agrees. */
  knock: call(
    z.strictObject({ pin: name, name: z.string().trim().min(1).max(PHONE_LIMITS.nameLength) }),
  ).returns<{ key: string }>(),
};

/** Each needs that key. */
export const guestRequests = {
  /** Null if there has been nothing new for a while. */
  view: call(z.strictObject({ stamp: name })).returns<PhoneView | null>(),
  sit: call(z.strictObject({ about: name, seat: seat.nullable() })).returns(),
  /** It is answered once the changes are on disk. The next view says which were refused. */
  change: call(z.strictObject({ changes: z.array(change).max(PHONE_LIMITS.changesPerRequest) })).returns(),
};

export type PhoneRequests = typeof entryRequests & typeof guestRequests;
