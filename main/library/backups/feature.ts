import type { Feature } from '../../core/feature.ts';

export const backups: Feature = {
  name: 'backups',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    commands: async () => (await import('./commands.ts')).commands,
    jobs: async () => {
      const { backupJob, restoreJob, safeguardJob } = await import('./jobs.ts');
      return [backupJob, restoreJob, safeguardJob];
    },
  },
};
