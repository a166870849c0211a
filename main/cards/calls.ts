import { cardGameCalls } from '#shared/calls/cards.ts';
import { handle } from '../core/calls.ts';

export const calls = handle(cardGameCalls, {});
