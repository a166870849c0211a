import { gamesCalls } from '#shared/calls/games.ts';
import { handle } from '../core/calls.ts';

export const calls = handle(gamesCalls, {});
