import fs from 'node:fs';
import path from 'node:path';
import { nativeTheme, type Rectangle } from 'electron';

export type Theme = 'system' | 'light' | 'dark';

export interface Placement {
  bounds: Rectangle;
  isMaximised: boolean;
}

interface Values {
  theme?: Theme;
  homeRoute?: string;
  lastFolder?: string;
  /** By the window's key. */
  placements?: Record<string, Placement>;
}

/**
 * How the app looks on this computer. It is kept beside the library rather than in it, because the
 * first window needs it before the library is open. Losing it costs nothing that matters.
 */
export class Preferences {
  readonly #file: string;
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
    this.#saving = this.#saving
      .then(async () => {
        const { writeSafely } = await import('../core/files.ts');
        await writeSafely(this.#file, Buffer.from(JSON.stringify(this.#values, null, 2)));
      })
      .catch(console.error);
  }

  flush(): Promise<void> {
    return this.#saving;
  }

  applyTheme(): void {
    const { theme } = this.#values;
    nativeTheme.themeSource = theme === 'light' || theme === 'dark' ? theme : 'system';
  }
}
