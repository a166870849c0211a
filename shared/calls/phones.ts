import * as z from 'zod';
import { call } from './contract.ts';
import type { PhoneSeat } from './phone-page.ts';

const subject = z.object({ kind: z.enum(['sheet', 'setup', 'display']), id: z.string() });
/** What is shared: a sheet by its id, the set-up of a randomizer's game, or the display of a campaign. */
export type SharedSubject = z.infer<typeof subject>;

export interface NetworkAddress {
  address: string;
  /** Of the network adapter, such as `Wi-Fi` or `en0`. */
  name: string;
}

export interface JoinedPhone {
  id: number;
  /** Empty until it has taken a seat, unless it came by the PIN. */
  name: string;
  seat: number | null;
  isDone: boolean;
  isWaiting: boolean;
  isConnected: boolean;
}

export interface SharingStatus {
  subject: SharedSubject;
  /** Null when the subject is gone. */
  title: string | null;
  /** What the QR code holds. */
  link: string;
  address: string;
  port: number;
  /** Null after too many wrong tries. */
  pin: string | null;
  phones: JoinedPhone[];
  seats: PhoneSeat[];
  ticked: string[];
}

const nothing = z.object({});
const onePhone = z.object({ phoneId: z.int() });

/** The host's side. The status comes as the event `phones`. */
export const phonesCalls = {
  /** Starts to listen if need be, with this evening's code if there is one. */
  'phones:share': call(z.object({ subject })).returns(),
  'phones:stop': call(nothing).returns(),
  /** The likeliest comes first. */
  'phones:addresses': call(nothing).returns<NetworkAddress[]>(),
  /** Listens there instead, with a new code. */
  'phones:move': call(z.object({ address: z.string() })).returns(),
  'phones:new-pin': call(nothing).returns(),
  'phones:admit': call(onePhone).returns(),
  'phones:remove': call(onePhone).returns(),
  'phones:free-seat': call(onePhone).returns(),
  'phones:tick': call(z.object({ id: z.string(), isTicked: z.boolean() })).returns(),
};
