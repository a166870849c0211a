import type { LibraryItem } from '#shared/calls/library.ts';
import { counted } from '#shared/core/words.ts';
import { MODULE_KIND } from '#shared/score/module.ts';
import type { StoredModule } from './module-store.ts';

export function moduleItem({ id, module }: Pick<StoredModule, 'id' | 'module'>): LibraryItem {
  const { name, author, version } = module.info;
  const rows = counted(module.controls.filter(({ type }) => type !== 'label').length, 'row');
  return {
    kind: MODULE_KIND,
    id,
    title: name,
    detail: [rows, author && `by ${author}`, version && `version ${version}`].filter(Boolean).join(' · '),
    route: { tool: 'scores', path: ['new', id] },
    ownWindow: false,
  };
}
