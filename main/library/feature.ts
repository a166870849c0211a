import type { Feature } from '../core/feature.ts';

export const bin: Feature = {
  name: 'bin',
  calls: async () => (await import('./bin-calls.ts')).calls,
  parts: {},
};

export const journal: Feature = {
  name: 'journal',
  calls: async () => (await import('./journal-calls.ts')).calls,
  parts: {},
};

export const library: Feature = {
  name: 'library',
  calls: async () => (await import('./calls.ts')).calls,
  parts: {
    commands: async () => [
      ...(await import('./commands.ts')).commands,
      ...(await import('./bin-commands.ts')).commands,
    ],
    jobs: async () => [
      (await import('./import.ts')).importJob,
      (await import('./export-all.ts')).exportAllJob,
      (await import('./bin-actions.ts')).emptyBinJob,
      (await import('./find.ts')).listFindableJob,
      (await import('./find.ts')).findAnythingJob,
    ],
  },
};
