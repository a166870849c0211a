import { binCalls } from '#shared/calls/bin.ts';
import { handle } from '../core/calls.ts';
import { emptyBinJob, listBin, restoreEntry } from './bin-actions.ts';

export const calls = handle(binCalls, {
  'bin:list': (_input, context) => listBin(context),
  'bin:restore': ({ id }, context) => restoreEntry(context, id),
  'bin:empty': ({ ids }, { platform }) => platform.runInBackground(emptyBinJob, ids, 'Emptying the Bin'),
});
