import type { Job } from '../../core/job.ts';
import { backUp, backUpIfDue, restore } from './backup.ts';
import { checkSoundness } from './loss.ts';

export const backupJob: Job<string, string> = { name: 'backup', run: backUp };

export const restoreJob: Job<string, string> = { name: 'restore', run: restore };

/** What the app does unasked, soon after it starts and then from time to time. */
export const safeguardJob: Job<null, undefined> = {
  name: 'safeguard',
  run: (context) => {
    checkSoundness(context.store);
    backUpIfDue(context);
    return Promise.resolve(undefined);
  },
};
