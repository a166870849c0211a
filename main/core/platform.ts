import type { AppEvent, Topic } from '#shared/calls/events.ts';
import type { Destination } from '#shared/calls/routes.ts';
import type { Job } from './job.ts';

export interface FileFilter {
  name: string;
  extensions: string[];
}

/** What a use case may ask of the desktop, on behalf of the window that called it. */
export interface Platform {
  chooseFiles(options: { title: string; filters: FileFilter[] }): Promise<string[]>;
  chooseFolder(options: { title: string }): Promise<string | null>;
  /** `suggested` is a file name, or a whole path to start in its folder. */
  chooseSavePath(options: {
    title: string;
    suggested: string;
    filters: FileFilter[];
  }): Promise<string | null>;
  /** Refuses a path that the user has not chosen, dropped or opened. Call it on every path that a window names. */
  requireChosen(paths: readonly string[]): void;
  printToPdf(html: string): Promise<Uint8Array>;
  /** Through the system's dialog. */
  print(html: string): Promise<void>;
  show(place: Destination): void;
  /** Sends to the calling window, or to the home window if the request came from outside. */
  tell(event: AppEvent): void;
  /** Sends to every window, and the latest of each type to any that opens later. */
  announce(event: AppEvent): void;
  onLastWindowClosed(listener: () => void): void;
  /** For when all that they show is void. */
  reloadWindows(): void;
  /** Puts a file first under Open Recent. */
  noteRecentFile(file: string): void;
  /** Tells the calling window that a topic changed whenever this file does, for as long as it is open. */
  watchFile(file: string, topic: Topic): void;
  /** Runs a registered job in a worker thread, with a progress bar and Cancel. */
  runInBackground<Input, Output>(job: Job<Input, Output>, input: Input, title: string): Promise<Output>;
  /** The same for a short job that only reads. It runs unseen, in a worker that stays for the next one. */
  readInBackground<Input, Output>(job: Job<Input, Output>, input: Input): Promise<Output>;
}
