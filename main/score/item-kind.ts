import { MODULE_KIND } from '#shared/score/module.ts';
import { SHEET_KIND, titleOfSheet } from '#shared/score/sheet.ts';
import type { ItemKind, Removable } from '../core/feature.ts';
import { unlinkItem } from '../library/games/items.ts';
import { moduleFile } from './module-file.ts';
import { moduleItem } from './module-item.ts';
import { listModules, moduleWithId, requireModule } from './module-store.ts';
import { freePlayedModules } from './played-sheets.ts';
import { deleteSheet, sheetWithId } from './sheet-store.ts';

export const moduleKind: ItemKind = {
  kind: MODULE_KIND,
  noun: 'score module',
  title: 'Score modules',
  topics: ['modules', 'games'],
  exportsAs: { extension: 'plist' },
  list: ({ store }) => listModules(store).map(moduleItem),
  export: ({ store }, id, { strict }) => {
    const { bytes, problems } = moduleFile(requireModule(store, id), strict);
    return { files: [{ parts: [`${id}.plist`], bytes }], problems };
  },
  titleOf: (store, id) => moduleWithId(store, id)?.module.info.name,
  erase: (store, id) => {
    store.run('DELETE FROM modules WHERE id = ?', id);
    unlinkItem(store, MODULE_KIND, id);
  },
};

export const sheetKind: Removable = {
  kind: SHEET_KIND,
  noun: 'score sheet',
  topics: ['sheets'],
  titleOf: (store, id) => {
    const sheet = sheetWithId(store, id);
    return sheet && titleOfSheet(sheet);
  },
  erase: deleteSheet,
  freeUnused: freePlayedModules,
};
