import { phonesCalls } from '#shared/calls/phones.ts';
import { handle } from '../core/calls.ts';
import { hostOf } from './host.ts';
import { ownAddresses } from './listener.ts';
import { changePhone, withTick } from './roster.ts';

export const calls = handle(phonesCalls, {
  'phones:share': ({ subject }, context) => hostOf(context).share(subject),
  'phones:stop': (_input, context) => hostOf(context).stop(),
  'phones:addresses': () => ownAddresses(),
  'phones:move': ({ address }, context) => hostOf(context).move(address),
  'phones:new-pin': (_input, context) => hostOf(context).newPin(),

  'phones:admit': ({ phoneId }, context) =>
    hostOf(context).evening.change((roster) => changePhone(roster, phoneId, { isWaiting: false })),

  'phones:free-seat': ({ phoneId }, context) =>
    hostOf(context).evening.change((roster) => changePhone(roster, phoneId, { place: null })),

  'phones:remove': ({ phoneId }, context) =>
    hostOf(context).evening.change((roster) => ({
      ...roster,
      phones: roster.phones.filter(({ id }) => id !== phoneId),
    })),

  'phones:tick': ({ id, isTicked }, context) =>
    hostOf(context).evening.change((roster, shared) => withTick(roster, shared, id, isTicked)),
});
