import { kept } from '../../core/kept.ts';
import { type Problem, ProblemLog } from '../../core/problem.ts';
import { counted } from '../../core/words.ts';

const MOST_NAMED = 50;

/** Thrown by a reader that cannot go on with a file. */
export class Unreadable extends Error {
  readonly code: string;
  readonly line: number | undefined;

  constructor(code: string, message: string, line?: number) {
    super(message);
    this.code = code;
    this.line = line;
  }
}

/** Takes a file in pieces, so that a large one need never be in memory. Either method may throw `Unreadable`. */
export interface PieceReader {
  write: (text: string) => void;
  end: () => void;
}

/** Reports the rows that cannot be read: the first few by their lines, and the others by their number. */
export class Skips {
  readonly #log: ProblemLog;
  #count = 0;

  constructor(log: ProblemLog) {
    this.#log = log;
  }

  add(reason: string, line: number): void {
    if (++this.#count <= MOST_NAMED) this.#log.warn('skipped-row', `Skipped this row: ${reason}.`, line);
  }

  finish(): void {
    if (this.#count > MOST_NAMED)
      this.#log.warn('skipped-row', `Skipped ${counted(this.#count - MOST_NAMED, 'more row')}.`);
  }
}

/** Hands on a piece line by line, so that the reader knows which line it is in. */
export function eachLine(text: string, take: (part: string, endsLine: boolean) => void): void {
  for (let from = 0; from < text.length;) {
    const end = text.indexOf('\n', from) + 1;
    take(text.slice(from, end || undefined), end > 0);
    from = end || text.length;
  }
}

/** The problems of the many files that make one game. */
export class FileLogs {
  readonly #logs = new Map<string, ProblemLog>();

  get problems(): Problem[] {
    return [...this.#logs.values()].flatMap((log) => log.finish(null).problems);
  }

  of(file: string): ProblemLog {
    return kept(this.#logs, file, () => new ProblemLog(file));
  }

  /** Undefined if the file is unreadable, which is then noted. */
  attempt<Value>(
    file: string,
    read: () => Value,
    severity: Problem['severity'] = 'error',
  ): Value | undefined {
    try {
      return read();
    } catch (failure) {
      if (!(failure instanceof Unreadable)) throw failure;
      this.of(file)[severity === 'error' ? 'error' : 'warn'](failure.code, failure.message, failure.line);
      return undefined;
    }
  }
}
