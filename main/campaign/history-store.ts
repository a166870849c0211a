// Undo and redo, kept in the library so that they outlast the window and the app.
import type { Store } from '../store/store.ts';
import { putRows, type Row } from './store.ts';

const MOST_STEPS = 500;

type Stack = 'undo' | 'redo';

interface Step {
  id: number;
  name: string;
  run: string | null;
  rows: string;
}

/** `rows` put things back. A run of typing in one field is one step. */
export function recordStep(
  store: Store,
  campaignId: string,
  name: string,
  rows: Row[],
  run: string | null,
): void {
  const isSameRun =
    run !== null && top(store, campaignId, 'undo')?.run === run && !top(store, campaignId, 'redo');
  if (!isSameRun) push(store, campaignId, 'undo', name, rows, run);
  store.run(
    `DELETE FROM campaign_steps WHERE campaign_id = :id AND (stack = 'redo' OR id IN
       (SELECT id FROM campaign_steps WHERE campaign_id = :id AND stack = 'undo' ORDER BY id DESC LIMIT -1 OFFSET :most))`,
    { id: campaignId, most: MOST_STEPS },
  );
}

export function nextStep(store: Store, campaignId: string, stack: Stack): string | null {
  return top(store, campaignId, stack)?.name ?? null;
}

export function takeStep(store: Store, campaignId: string, stack: Stack): void {
  const last = top(store, campaignId, stack);
  if (!last) return;
  store.run('DELETE FROM campaign_steps WHERE id = ?', last.id);
  const back = putRows(store, campaignId, JSON.parse(last.rows) as Row[]);
  push(store, campaignId, stack === 'undo' ? 'redo' : 'undo', last.name, back, null);
}

function top(store: Store, campaignId: string, stack: Stack): Step | undefined {
  const sql =
    'SELECT id, name, run, rows FROM campaign_steps WHERE campaign_id = ? AND stack = ? ORDER BY id DESC LIMIT 1';
  return store.get(sql, campaignId, stack);
}

function push(
  store: Store,
  campaignId: string,
  stack: Stack,
  name: string,
  rows: Row[],
  run: string | null,
): void {
  const sql = 'INSERT INTO campaign_steps (campaign_id, stack, name, run, rows) VALUES (?, ?, ?, ?, ?)';
  store.run(sql, campaignId, stack, name, run, JSON.stringify(rows));
}
