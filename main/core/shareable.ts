// The kind of part by which a tool offers something to the phones at the table.
import type { Topic } from '#shared/calls/events.ts';
import type { PhoneAnswer, PhoneContent, PhoneSeat } from '#shared/calls/phone-page.ts';
import type { SharedSubject } from '#shared/calls/phones.ts';
import type { Context } from './context.ts';

declare module './context.ts' {
  interface Parts {
    shareables: Shareable;
  }
}

export interface Shareable {
  kind: SharedSubject['kind'];
  /** What may change it. */
  topics: Topic[];
  /** Null if it is gone. Never called inside a write. */
  read(context: Context, id: string): Showing | null;
}

/** One shared thing as it is now. */
export interface Showing {
  title: string;
  /** All of this goes to the phone in that seat, so it must hold nothing that its guest may not know. */
  contentFor(seat: number | null): PhoneContent;
  /** Tells it from earlier ones of the same id, such as the draw before. Ticks hold for one edition. */
  edition?: string;
  seats?: PhoneSeat[];
  /** Whether only the host may free a seat. */
  keepsSeats?: boolean;
  /** The ids of what can be ticked. */
  checklist?: string[];
  /** Inside a write, for the guest's own seat. It may refuse with the code `refused`, before it changes anything. */
  answer?(answer: PhoneAnswer): void;
  /** Undefined for any picture that is not part of the content. */
  picture?(digest: string): { type: string; bytes: Uint8Array } | undefined;
}
