import type { Store } from './store.ts';

export function getSetting(store: Store, key: string): string | undefined {
  return store.get<{ value: string }>('SELECT value FROM settings WHERE key = ?', key)?.value;
}

export function putSetting(store: Store, key: string, value: string): void {
  store.run('INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)', key, value);
}

export function dropSetting(store: Store, key: string): void {
  store.run('DELETE FROM settings WHERE key = ?', key);
}
