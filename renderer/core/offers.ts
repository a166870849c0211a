import type { Offer } from '#shared/calls/offers.ts';
import type { Destination } from '#shared/calls/routes.ts';
import { callByName } from './bridge.ts';
import { show } from './navigation.svelte.ts';

export async function takeOffer({ action }: Offer): Promise<void> {
  const to =
    'route' in action ? action : ((await callByName(action.call, action.input)) as Destination | undefined);
  if (to?.route) show(to);
}
