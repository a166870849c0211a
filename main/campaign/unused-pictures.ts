// The bytes of a picture stay for as long as a campaign has it, and after that only for a limited Undo.
import type { Store } from '../store/store.ts';

/** Of pictures that only Undo or Redo could bring back. Those of the latest such step stay, however large. */
const MOST_KEPT_BYTES = 10 * 1024 * 1024;

/** Past the limit, the oldest steps that need a removed picture are forgotten, with all that lie beyond them. */
export function freeUnusedPictures(store: Store): void {
  const unused = new Map(
    store
      .all<{ digest: string; size: number }>(
        `SELECT digest, length(bytes) AS size FROM campaign_pictures WHERE digest NOT IN
           (SELECT content ->> 'digest' FROM campaigns c
            CROSS JOIN campaign_records r ON r.campaign_id = c.id AND r.kind = 'pictures')`,
      )
      .map(({ digest, size }) => [digest, size]),
  );
  if (unused.size === 0) return;

  const steps = store.all<{ id: number; scope: string; stack: string; changes: string }>(
    `SELECT id, scope, stack, changes FROM journal
     WHERE scope GLOB 'campaigns/*' AND instr(changes, '"pictures"') ORDER BY id DESC`,
  );
  const forgotten = new Set<string>();
  let kept = 0;
  for (const { id, scope, stack, changes } of steps) {
    const needed = [...new Set(changes.match(/[\da-f]{32,}/g))].filter((digest) => unused.has(digest));
    if (needed.length === 0 || forgotten.has(`${stack} ${scope}`)) continue;
    const size = needed.reduce((all, digest) => all + (unused.get(digest) ?? 0), 0);
    if (kept === 0 || kept + size <= MOST_KEPT_BYTES) {
      kept += size;
      for (const digest of needed) unused.delete(digest);
    } else {
      store.run('DELETE FROM journal WHERE scope = ? AND stack = ? AND id <= ?', scope, stack, id);
      store.touch(['journal']);
      forgotten.add(`${stack} ${scope}`);
    }
  }
  for (const digest of unused.keys()) store.run('DELETE FROM campaign_pictures WHERE digest = ?', digest);
}
