// What can be done to a library item from any screen that lists it.
import { call } from './bridge.ts';
import { notify, notifyWritten } from './notices.svelte.ts';

export async function exportItem(kind: string, id: string): Promise<void> {
  notifyWritten('Exported', await call('library:export', { kind, id }));
}

export async function removeItem(kind: string, id: string, title: string): Promise<void> {
  await call('library:remove', { kind, id });
  notify({ text: `Moved ${title} to the Bin.`, undo: () => call('library:restore', { kind, id }) });
}
