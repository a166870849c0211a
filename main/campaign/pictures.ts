import { imageDimensionsFromData } from 'image-dimensions';
import type { PictureFacts } from '#shared/campaign/file/read.ts';
import { PICTURE_TYPES } from '#shared/campaign/pictures.ts';
import { digest } from '../core/files.ts';
import { refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';

/** Gathers pictures as they are read, to store them together with what refers to them. */
export class PictureBatch {
  readonly #pictures = new Map<string, { type: string; bytes: Uint8Array }>();

  /** Null if it is no picture that a window can show. */
  inspect(bytes: Uint8Array): PictureFacts | null {
    const found = imageDimensionsFromData(bytes);
    const type = PICTURE_TYPES.find((known) => known === found?.type);
    if (!found?.width || !found.height || !type) return null;
    const facts = {
      type,
      width: found.width,
      height: found.height,
      bytes: bytes.length,
      digest: digest(bytes),
    };
    this.#pictures.set(facts.digest, { type, bytes });
    return facts;
  }

  addressOf(key: string): string {
    return dataAddress(this.#pictures.get(key));
  }

  save(store: Store): void {
    for (const [key, { type, bytes }] of this.#pictures)
      store.run('INSERT OR IGNORE INTO campaign_pictures VALUES (?, ?, ?)', key, type, bytes);
  }
}

export function findPicture(store: Store, key: string): { type: string; bytes: Uint8Array } | undefined {
  return store.get('SELECT type, bytes FROM campaign_pictures WHERE digest = ?', key);
}

export function pictureAddress(store: Store, key: string): string {
  return dataAddress(findPicture(store, key));
}

function dataAddress(picture: { type: string; bytes: Uint8Array } | undefined): string {
  const { type, bytes } = picture ?? refuse('not-found', 'That picture is not in the library.');
  return `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`;
}
