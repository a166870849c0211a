import { app } from 'electron';
import type { Preferences } from './preferences.ts';

const MOST_KEPT = 10;

export function recentFiles(preferences: Preferences): string[] {
  const { recentFiles: files } = preferences.values;
  return Array.isArray(files) ? files.map(String) : [];
}

export function noteRecentFile(preferences: Preferences, file: string): void {
  preferences.set({ recentFiles: [...new Set([file, ...recentFiles(preferences)])].slice(0, MOST_KEPT) });
  app.addRecentDocument(file);
}

export function clearRecentFiles(preferences: Preferences): void {
  preferences.set({ recentFiles: [] });
  app.clearRecentDocuments();
}
