// What this window knows of the phones at the table. Main tells it unasked, so nothing loads until someone shares.
import type { SharedSubject, SharingStatus } from '#shared/calls/phones.ts';
import { onEvent } from './bridge.ts';

class Sharing {
  /** Null while nothing listens. */
  status = $state.raw<SharingStatus | null>(null);
  showsCode = $state(false);

  isOf({ kind, id }: SharedSubject): boolean {
    return this.status?.subject.kind === kind && this.status.subject.id === id;
  }
}

export const sharing = new Sharing();

onEvent('phones', ({ status }) => {
  sharing.status = status;
  if (!status) sharing.showsCode = false;
});
