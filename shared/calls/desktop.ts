import * as z from 'zod';
import type { Problem } from '../core/problem.ts';
import { call } from './contract.ts';

export const desktopCalls = {
  /** Whether this copy is in the desktop's menu. Null on systems where only an installer can put it there. */
  'desktop:is-added': call(z.object({})).returns<boolean | null>(),
  'desktop:set-added': call(z.object({ isAdded: z.boolean() })).returns<Problem[]>(),
};
