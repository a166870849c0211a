import { formatMebibytes } from '#shared/core/limits.ts';
import type { CallContext } from '../core/calls.ts';
import { readSource } from '../core/files.ts';
import { refuse } from '../core/refusal.ts';
import { pictureType, putPicture } from '../library/games/pictures.ts';

const MOST_BYTES = 20 * 1024 * 1024;

/** Asks for files, and keeps them as they are. Returns the ids of their pictures. */
export async function choosePhotos({ platform, store }: CallContext): Promise<string[]> {
  const filters = [{ name: 'Pictures', extensions: ['jpg', 'jpeg', 'png', 'webp', 'gif', 'avif'] }];
  const photos = await Promise.all(
    (await platform.chooseFiles({ title: 'Add photos', filters })).map(readSource),
  );
  for (const { file, bytes } of photos) {
    if (!pictureType(bytes)) refuse('bad-picture', 'This is no JPEG, PNG, WebP, GIF or AVIF picture.', file);
    if (bytes.length > MOST_BYTES)
      refuse('too-large', `A photo may have ${formatMebibytes(MOST_BYTES)}.`, file);
  }
  return store.write([], () => photos.map(({ bytes }) => putPicture(store, bytes)));
}
