import Check from '@lucide/svelte/icons/check';
import Hourglass from '@lucide/svelte/icons/hourglass';
import Smartphone from '@lucide/svelte/icons/smartphone';
import WifiOff from '@lucide/svelte/icons/wifi-off';
import type { PhoneSeat } from '#shared/calls/phone-page.ts';
import type { JoinedPhone, SharingStatus } from '#shared/calls/phones.ts';
import type { Icon } from '../ui/icon.ts';

export function seatOf(phone: JoinedPhone, { seats }: SharingStatus): PhoneSeat | undefined {
  return seats.find(({ seat }) => seat === phone.seat);
}

export function stateOf({ isWaiting, isDone, isConnected }: JoinedPhone): { icon: Icon; text: string } {
  if (isWaiting) return { icon: Hourglass, text: 'asks to join' };
  if (isDone) return { icon: Check, text: 'done' };
  return isConnected ? { icon: Smartphone, text: 'joined' } : { icon: WifiOff, text: 'out of reach' };
}
