import fs from 'node:fs';
import path from 'node:path';
import { nativeTheme, type Rectangle } from 'electron';
import type { Theme } from '#shared/calls/shell.ts';

export interface Placement {
  bounds: Rectangle;
  isMaximised: boolean;
}

interface Values {
  theme?: Theme;
  homeRoute?: string;
  /** When the home window was last known to be there. */
  homeLeftAt?: number;
  lastFolder?: string;
  /** Newest first. */
  recentFiles?: string[];
  /** By the window's key. */
  placements?: Record<string, Placement>;
}

/**
 * How the app looks on this computer. It is kept beside the library rather than in it, because the
 * first window needs it before the library is open. Losing it costs nothing that matters.
 */
export class Preferences {
  readonly #file: string;
  readonly #listeners: ((changes: Values) => void)[] = [];
  #values: Values = {};
  #saving: Promise<void> = Promise.resolve();

  constructor(dataDir: string) {
    this.#file = path.join(dataDir, 'preferences.json');
    try {
      this.#values = { ...(JSON.parse(fs.readFileSync(this.#file, 'utf8')) as Values) };
    } catch {
      // There is no such file before the first run.
    }
  }

  get values(): Readonly<Values> {
    return this.#values;
  }

  set(changes: Values): void {
    const before = JSON.stringify(this.#values);
    this.#values = { ...this.#values, ...changes };
    if (JSON.stringify(this.#values) === before) return;
    if (changes.theme) this.applyTheme();
    for (const listener of this.#listeners) listener(changes);
    this.#saving = this.#saving
      .then(async () => {
        const { writeSafely } = await import('../core/files.ts');
        await writeSafely(this.#file, Buffer.from(JSON.stringify(this.#values, null, 2)));
      })
      .catch(console.error);
  }

  onChange(listener: (changes: Values) => void): void {
    this.#listeners.push(listener);
  }

  flush(): Promise<void> {
    return this.#saving;
  }

  applyTheme(): void {
    const { theme } = this.#values;
    nativeTheme.themeSource = theme === 'light' || theme === 'dark' ? theme : 'system';
  }
}
