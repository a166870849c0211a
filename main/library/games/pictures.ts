// The user's covers and photos. Rows never change, so Undo need not hold their bytes.
import { imageDimensionsFromData } from 'image-dimensions';
import { digest } from '../../core/files.ts';
import type { Store } from '../../store/store.ts';
import { withoutUndo } from '../journal.ts';

/** Returns its id. */
export function putPicture(store: Store, bytes: Uint8Array): string {
  const id = digest(bytes);
  withoutUndo(store, () => store.run('INSERT OR IGNORE INTO pictures (id, bytes) VALUES (?, ?)', id, bytes));
  return id;
}

export function findPicture(store: Store, id: string): Uint8Array | undefined {
  return store.get<{ bytes: Uint8Array }>('SELECT bytes FROM pictures WHERE id = ?', id)?.bytes;
}

/** Such as `jpeg`. Undefined for what a window cannot show. */
export function pictureType(bytes: Uint8Array): string | undefined {
  const type = imageDimensionsFromData(bytes)?.type;
  return ['png', 'jpeg', 'gif', 'webp', 'avif'].find((shown) => shown === type);
}

/** As a `data:` address. */
export function pictureUrl(store: Store, id: string): string | null {
  const bytes = findPicture(store, id);
  return bytes
    ? `data:image/${pictureType(bytes) ?? 'png'};base64,${Buffer.from(bytes).toString('base64')}`
    : null;
}

/** Those that no game, play or unsaved form shows, and that no Undo could bring back. */
export function freeUnusedPictures(store: Store): void {
  store.run(
    `DELETE FROM pictures
     WHERE id NOT IN (SELECT cover FROM games WHERE cover IS NOT NULL)
       AND id NOT IN (SELECT value FROM play_log, json_each(photos) WHERE photos <> '[]')
       AND NOT EXISTS (SELECT 1 FROM settings WHERE instr(value, pictures.id))
       AND NOT EXISTS (SELECT 1 FROM journal WHERE instr(changes, pictures.id))`,
  );
}
