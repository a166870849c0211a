import { backupCalls } from '#shared/calls/backups.ts';
import { handle } from '../../core/calls.ts';
import { askWhereToSave } from '../../core/save-as.ts';
import { listBackups } from '../../store/backup-folder.ts';
import { BACKUP_EXTENSION, suggestedName } from './backup.ts';
import { backupJob, restoreJob } from './jobs.ts';
import { forgetLoss } from './loss.ts';

const NAME = 'Sideboard backups';

export const calls = handle(backupCalls, {
  'backups:list': (_input, { dataDir }) => ({ dataDir, backups: listBackups(dataDir) }),

  'backups:save': async (_input, context) => {
    const out = await askWhereToSave(context, 'Back up the library', suggestedName(), BACKUP_EXTENSION);
    if (out === null) return null;
    return { written: [await context.platform.runInBackground(backupJob, out, 'Backing up')], problems: [] };
  },

  'backups:restore': async ({ file }, { platform, dataDir }) => {
    if (file !== undefined && !listBackups(dataDir).some((own) => own.file === file))
      platform.requireChosen([file]);
    const filters = [
      { name: NAME, extensions: [BACKUP_EXTENSION, 'sqlite'] },
      { name: 'All files', extensions: ['*'] },
    ];
    const chosen = file ?? (await platform.chooseFiles({ title: 'Restore a backup', filters }))[0];
    if (chosen === undefined) return;
    const previous = await platform.runInBackground(restoreJob, chosen, 'Restoring');
    platform.reloadWindows();
    platform.tell({ type: 'restored', previous });
  },

  'backups:accept-loss': (_input, { store }) => forgetLoss(store),
});
