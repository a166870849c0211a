import { cardCalls, insightCalls } from '#shared/calls/builder.ts';
import type { CallTable } from '#shared/calls/contract.ts';
import type { CallHandlers } from '../core/calls.ts';
import { calls as deckHandlers } from './calls.ts';

/** The calls that showing a deck does not wait for. Their code loads when the first of them is made. */
const LATER: [CallTable, () => Promise<{ calls: CallHandlers }>][] = [
  [cardCalls, () => import('./card-text/calls.ts')],
  [insightCalls, () => import('./insight/calls.ts')],
];

export const calls: CallHandlers = async (name, input, context) => {
  const [, load] = LATER.find(([table]) => Object.hasOwn(table, name)) ?? [];
  return (load ? (await load()).calls : deckHandlers)(name, input, context);
};
