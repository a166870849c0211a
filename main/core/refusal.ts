import { error, type Problem, type Reading } from '#shared/core/problem.ts';

/**
 * Thrown by a use case that cannot do what was asked, for a reason that the user can understand. It
 * rolls back the transaction it is in, and leaves main as problems, through IPC or the command line.
 */
export class Refusal extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map(({ message }) => message).join(' '));
    this.problems = problems;
  }
}

export function refuse(code: string, message: string, file?: string): never {
  throw new Refusal([error(code, message, file)]);
}

/** A reading that is known to have a value. */
export interface Found<T> {
  value: T;
  problems: Problem[];
}

export function orRefuse<T>({ value, problems }: Reading<T>): Found<T> {
  if (value === null) throw new Refusal(problems);
  return { value, problems };
}

const READ_ONLY = 'it is read-only, or you lack permission';
const DISK_FULL = 'the disk is full';

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of the path is a file, not a folder',
  EEXIST: 'a file is in the way of a folder',
  EISDIR: 'it is a folder',
  ELOOP: 'its links lead in a circle',
  ENAMETOOLONG: 'the name is too long',
  EBUSY: 'another program is using it',
  EACCES: READ_ONLY,
  EPERM: READ_ONLY,
  EROFS: READ_ONLY,
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  EFBIG: 'the disk is full, or takes no file this large',
  SQLITE_FULL: DISK_FULL,
  SQLITE_READONLY: READ_ONLY,
  SQLITE_CANTOPEN: 'its folder is read-only, or you lack permission',
  SQLITE_IOERR: 'the disk reported an error, and may be full',
  SQLITE_NOTADB: 'it is not a database',
  SQLITE_CORRUPT: 'it is damaged',
  SQLITE_BUSY: 'another program has kept it locked for too long',
};

/** An error's code, with SQLite's extended codes cut down to their family. */
export function codeOf(failure: unknown): string {
  const code = (failure as { code?: unknown } | null)?.code;
  return typeof code === 'string' ? code.replace(/^(SQLITE_[A-Z]+)_.*/, '$1') : '';
}

/** Turns a failure of the disk or of SQLite into a refusal. Anything else is thrown on as it is. */
export function refuseFailure(failure: unknown, action: string, file: string): never {
  const code = codeOf(failure);
  const isSystemError = failure instanceof Error && 'syscall' in failure;
  const cause = SYSTEM_CAUSES[code] ?? (isSystemError ? `the system reported ${code}` : undefined);
  if (cause === undefined) throw failure;
  return refuse(code === 'ENOENT' ? 'not-found' : 'disk-error', `Could not ${action}: ${cause}.`, file);
}

export function isRefusal(failure: unknown, code: string): boolean {
  return failure instanceof Refusal && failure.problems.some((problem) => problem.code === code);
}

/** What to tell the user of anything that was thrown. What is no refusal is a bug, and is logged too. */
export function problemsOf(failure: unknown): Problem[] {
  if (failure instanceof Refusal) return failure.problems;
  console.error(failure);
  const detail = failure instanceof Error ? failure.message : String(failure);
  return [error('internal', `Sideboard ran into a fault of its own: ${detail}`)];
}
