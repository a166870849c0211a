import { historyCalls } from '#shared/calls/history.ts';
import { handle } from '../core/calls.ts';

export const calls = handle(historyCalls, {});
