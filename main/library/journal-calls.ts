import { journalCalls } from '#shared/calls/journal.ts';
import { handle } from '../core/calls.ts';
import { nextSteps, takeStep } from './journal.ts';

export const calls = handle(journalCalls, {
  'journal:next': ({ scope }, { store }) => nextSteps(store, scope),
  'journal:undo': ({ scope, stepId }, { store }) => takeStep(store, scope, 'undo', stepId),
  'journal:redo': ({ scope }, { store }) => takeStep(store, scope, 'redo'),
});
