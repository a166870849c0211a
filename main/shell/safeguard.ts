import { app, dialog } from 'electron';
import type { Context } from '../core/context.ts';
import { problemsOf, refuse } from '../core/refusal.ts';
import { isDamage, startAfresh, unansweredLoss } from '../library/backups/loss.ts';
import { inodeOf } from '../store/connection.ts';
import type { Shell } from './platform.ts';

/** Late enough to leave the start to the user. */
const FIRST_CHECK_MS = 10_000;

/** What the app does for the library unasked: it checks it, backs it up, and replaces it when it is damaged. */
export class Safeguard {
  readonly #context: Context;
  readonly #shell: Shell;
  /** Tells the data folder from one that has taken its name, as Chromium makes one for its cache. */
  readonly #folder: bigint | undefined;
  #isStopped = false;
  #mending: Promise<void> | undefined;

  constructor(context: Context, shell: Shell) {
    this.#context = context;
    this.#shell = shell;
    this.#folder = inodeOf(context.dataDir);
    app.on('browser-window-focus', () => this.#hasLostFolder());
    this.#tellOfLoss();
    setTimeout(() => void this.#check(), FIRST_CHECK_MS);
  }

  /** Runs what uses the library. */
  async around<T>(use: () => T): Promise<Awaited<T>> {
    if (this.#hasLostFolder()) refuse('lost-folder', 'The data folder is gone, so Sideboard has stopped.');
    if (this.#context.store.hasLostItsFile()) this.#mend();
    if (this.#mending) await this.#mending;
    try {
      return await use();
    } catch (failure) {
      if (isDamage(failure)) this.#mend();
      throw failure;
    }
  }

  async #check(): Promise<void> {
    const { BACKUP_EVERY_MS } = await import('../library/backups/backup.ts');
    const { safeguardJob } = await import('../library/backups/jobs.ts');
    await this.around(() => this.#shell.jobs.run(safeguardJob, null)).catch((failure: unknown) => {
      if (!isDamage(failure)) this.#report(failure);
    });
    setTimeout(() => void this.#check(), BACKUP_EVERY_MS);
  }

  /** Carrying on would start an empty library in its place, so this says so and quits. */
  #hasLostFolder(): boolean {
    const { dataDir } = this.#context;
    if (this.#isStopped || inodeOf(dataDir) === this.#folder) return this.#isStopped;
    this.#isStopped = true;
    this.#shell.windows.hideAll();
    void dialog
      .showMessageBox({
        type: 'error',
        message: 'Sideboard’s data folder was moved, renamed or deleted, so Sideboard has stopped.',
        detail: `It was ${dataDir}. If you moved it, it holds all your work. Put it back in place of anything that has its name now, and start Sideboard again.`,
        buttons: ['Quit'],
      })
      .then(() => app.exit(2));
    return true;
  }

  #mend(): void {
    const { jobs, windows } = this.#shell;
    this.#mending ??= jobs
      .cancelAll()
      .then(() => startAfresh(this.#context))
      .then(() => {
        windows.reloadAll();
        this.#tellOfLoss();
      })
      .catch((failure: unknown) => this.#report(failure))
      .finally(() => (this.#mending = undefined));
  }

  #tellOfLoss(): void {
    const { windows } = this.#shell;
    const loss = unansweredLoss(this.#context.store);
    if (loss) windows.send(windows.showHome(), { type: 'loss', loss });
  }

  #report(failure: unknown): void {
    this.#shell.windows.broadcast({ type: 'notice', problems: problemsOf(failure) });
  }
}
