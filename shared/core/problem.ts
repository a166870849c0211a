/** The one shape in which anything wrong is reported, to a window or on the command line. */
export interface Problem {
  severity: 'error' | 'warning';
  /** Stable and in kebab-case, for scripts and tests. */
  code: string;
  /** A sentence that names the cause and, where there is one, the way out. */
  message: string;
  file?: string;
  line?: number;
}

/** A value with all that was wrong in its source. The value is null exactly when there is an error. */
export interface Reading<T> {
  value: T | null;
  problems: Problem[];
}

/** A file's content, and the name by which problems refer to it. */
export interface Source {
  file: string;
  bytes: Uint8Array;
}

export function error(code: string, message: string, file?: string): Problem {
  return { severity: 'error', code, message, ...(file !== undefined && { file }) };
}

export function warning(code: string, message: string, file?: string): Problem {
  return { ...error(code, message, file), severity: 'warning' };
}

export function hasErrors(problems: readonly Problem[]): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

/** `file:line: message`, as compilers print it. */
export function formatProblem({ severity, message, file, line }: Problem): string {
  const place = file === undefined ? '' : line === undefined ? `${file}: ` : `${file}:${line}: `;
  return place + (severity === 'warning' ? `warning: ${message}` : message);
}

const MOST_PROBLEMS = 1000;

/** Gathers the problems of one file while a reader goes through it. */
export class ProblemLog {
  readonly problems: Problem[] = [];
  readonly file: string;
  #hasError = false;
  #leftOut = 0;

  constructor(file: string) {
    this.file = file;
  }

  /** Returns null, so that a reader can report and give up in one statement. */
  error(code: string, message: string, line?: number): null {
    this.#add(error(code, message, this.file), line);
    return null;
  }

  warn(code: string, message: string, line?: number): void {
    this.#add(warning(code, message, this.file), line);
  }

  finish<T>(value: T | null): Reading<T> {
    const problems = this.problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
    if (this.#leftOut > 0)
      problems.push(warning('more-problems', `${this.#leftOut} more problems are not listed.`, this.file));
    return { value: hasErrors(problems) ? null : value, problems };
  }

  #add(problem: Problem, line: number | undefined): void {
    // Junk has a million, which would take longer to report than to find. The first error is always kept.
    if (this.problems.length >= MOST_PROBLEMS && (problem.severity === 'warning' || this.#hasError)) {
      this.#leftOut++;
      return;
    }
    this.#hasError ||= problem.severity === 'error';
    this.problems.push(line === undefined ? problem : { ...problem, line });
  }
}
