import { gameScope } from '#shared/library/game.ts';
import { refuse } from '../core/refusal.ts';
import { pictureType, putPicture } from '../library/games/pictures.ts';
import { requireGame, updateGame } from '../library/games/store.ts';
import { undoable } from '../library/journal.ts';
import type { Store } from '../store/store.ts';

export async function setCover(store: Store, id: string, base64: string | null): Promise<void> {
  const bytes = base64 === null ? null : Buffer.from(base64, 'base64');
  if (bytes && !pictureType(bytes)) refuse('bad-picture', 'This is no picture that Sideboard can show.');
  const scope = gameScope(requireGame(store, id).id);
  await undoable(store, { scope, label: 'changing the cover', topics: ['games'] }, () =>
    updateGame(store, id, { cover: bytes && putPicture(store, bytes) }),
  );
}
