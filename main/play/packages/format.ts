import path from 'node:path';
import { findPackages, looksLikeRulesheet, RULESHEET_EXTENSIONS } from '#shared/play/package/layout.ts';
import type { Format } from '../../core/feature.ts';

export const packageFormat: Format = {
  name: 'GGP games',
  extensions: RULESHEET_EXTENSIONS,
  ownExtensions: RULESHEET_EXTENSIONS,
  recognises: looksLikeRulesheet,

  claims(files) {
    const { others } = findPackages(files.map((own) => ({ ...own, file: path.resolve(own.file), own })));
    const foreign = new Set(others.map(({ own }) => own));
    return files.filter((file) => !foreign.has(file));
  },

  async *import(context, files, origin) {
    // Loaded only now, because every file that is opened loads this module to be recognised.
    yield* (await import('./import.ts')).importPackages(context, files, origin);
  },
};
