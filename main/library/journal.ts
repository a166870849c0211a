// The one undo. Its steps are kept in the library, so that they outlast the window and the app.
import type { Topic } from '#shared/calls/events.ts';
import type { NextSteps, Stack } from '#shared/calls/journal.ts';
import { codeOf, refuse } from '../core/refusal.ts';
import type { RowChange } from '../store/recorder.ts';
import { formatChanges, joinChanges, parseChanges, revert } from '../store/row-changes.ts';
import type { Store } from '../store/store.ts';

const MOST_STEPS = 500;

export interface UndoStep {
  /** The document that it belongs to, as `KIND/ID`. */
  scope: string;
  /** Completes “Undo …”. It is read after the change, which may set it. */
  label: string;
  topics: Topic[];
  /** Steps in a row with the same run are one step, as the keys typed into one field are. */
  run?: string | null;
}

interface StoredStep {
  id: number;
  label: string;
  run: string | null;
  topics: string;
}

/** One transaction, which is also one step of Undo. */
export function undoable<T>(store: Store, step: UndoStep, change: () => T): Promise<T> {
  return store.write([], () => recordStep(store, step, change));
}

/** As `undoable`, for a transaction that has begun. What changes nothing leaves no step. */
export function recordStep<T>(store: Store, step: UndoStep, change: () => T): T {
  const changes: RowChange[] = [];
  const result = store.record(changes, change);
  store.touch([...step.topics, 'journal']);
  if (changes.length === 0) return result;

  const { scope, label, run = null } = step;
  const dropped = store.run("DELETE FROM journal WHERE scope = ? AND stack = 'redo'", scope).changes;
  const last = top(store, scope, 'undo');
  if (run !== null && dropped === 0 && last?.run === run) {
    const joined = formatChanges(joinChanges(changesOf(store, last.id), changes));
    store.run('UPDATE journal SET label = ?, changes = ? WHERE id = ?', label, joined, last.id);
  } else {
    push(store, scope, 'undo', { label, run, topics: JSON.stringify(step.topics) }, changes);
    store.run(
      `DELETE FROM journal WHERE id IN
         (SELECT id FROM journal WHERE scope = ? AND stack = 'undo' ORDER BY id DESC LIMIT -1 OFFSET ?)`,
      scope,
      MOST_STEPS,
    );
  }
  return result;
}

/** For the part of a step that Undo must leave alone. */
export function withoutUndo<T>(store: Store, change: () => T): T {
  return store.record(null, change);
}

export function nextSteps(store: Store, scope: string): NextSteps {
  const next = (stack: Stack): NextSteps[Stack] => {
    const step = top(store, scope, stack);
    return step ? { id: step.id, label: step.label } : null;
  };
  return { undo: next('undo'), redo: next('redo') };
}

/** Undoes or redoes one step. With `stepId`, it refuses if that step is no longer the next. */
export function takeStep(store: Store, scope: string, stack: Stack, stepId?: number): Promise<void> {
  return store.write(['journal'], () => {
    const step = top(store, scope, stack);
    if (stepId !== undefined && step?.id !== stepId)
      refuse('not-latest', 'Other changes have been made since, so this can no longer be undone by itself.');
    if (!step) return;
    const opposite: RowChange[] = [];
    try {
      store.record(opposite, () => revert(store, changesOf(store, step.id)));
    } catch (failure) {
      if (codeOf(failure) !== 'SQLITE_CONSTRAINT') throw failure;
      refuse('cannot-undo', `Cannot ${stack} ${step.label}: something that it needs has changed since.`);
    }
    store.run('DELETE FROM journal WHERE id = ?', step.id);
    push(store, scope, stack === 'undo' ? 'redo' : 'undo', { ...step, run: null }, opposite);
    store.touch(JSON.parse(step.topics) as Topic[]);
  });
}

/** For a document that is gone, or was replaced as a whole. */
export function forgetSteps(store: Store, scope: string): void {
  store.run('DELETE FROM journal WHERE scope = ?', scope);
  store.touch(['journal']);
}

function top(store: Store, scope: string, stack: Stack): StoredStep | undefined {
  const sql =
    'SELECT id, label, run, topics FROM journal WHERE scope = ? AND stack = ? ORDER BY id DESC LIMIT 1';
  return store.get(sql, scope, stack);
}

function changesOf(store: Store, stepId: number): RowChange[] {
  const step = store.get<{ changes: string }>('SELECT changes FROM journal WHERE id = ?', stepId);
  return parseChanges(step?.changes ?? '[]');
}

function push(
  store: Store,
  scope: string,
  stack: Stack,
  { label, run, topics }: Omit<StoredStep, 'id'>,
  changes: readonly RowChange[],
): void {
  const sql = 'INSERT INTO journal (scope, stack, label, run, topics, changes) VALUES (?, ?, ?, ?, ?, ?)';
  store.run(sql, scope, stack, label, run, topics, formatChanges(changes));
}
