// What the palette can offer without asking the features: commands and recent files.
import type { Finding } from '#shared/calls/library.ts';
import { fileName, pathParts } from '#shared/core/paths.ts';
import { call, callByName } from '../../core/bridge.ts';
import { show } from '../../core/navigation.svelte.ts';
import { printedKeys } from '../keys.ts';

export async function loadCommands(): Promise<Finding[]> {
  const entries = await call('shell:menu', {});
  return entries
    .filter(({ id, isEnabled }) => isEnabled && id !== 'palette')
    .map(({ id, label, menu, keys }) => ({
      title: label,
      detail: menu,
      label: printedKeys(keys ?? ''),
      tool: null,
      action: { call: 'shell:click-menu', input: { id } },
    }));
}

export async function loadRecentFiles(): Promise<Finding[]> {
  const files = await call('shell:recent-files', {});
  return files.map((file) => ({
    title: fileName(file),
    detail: pathParts(file).at(-2) ?? '',
    label: 'Recent file',
    tool: 'library',
    action: { call: 'library:open', input: { paths: [file] } },
  }));
}

export function carryOut({ action }: Finding): void {
  if ('route' in action) show(action);
  else void callByName(action.call, action.input);
}
