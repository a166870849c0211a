import * as z from 'zod';
import { call } from './contract.ts';

export type Stack = 'undo' | 'redo';

/** What Undo and Redo would do in one document. A label completes “Undo …”. */
export type NextSteps = Record<Stack, { id: number; label: string } | null>;

const scope = z.object({ scope: z.string() });

export const journalCalls = {
  'journal:next': call(scope).returns<NextSteps>(),
  /** With `stepId`, only if that step is still the next. */
  'journal:undo': call(scope.extend({ stepId: z.int().optional() })).returns(),
  'journal:redo': call(scope).returns(),
};
