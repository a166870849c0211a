import { call } from '../../core/bridge.ts';

/** Enough for a cover on a large screen, and small enough to keep a thousand. */
const COVER_PIXELS = 640;

/** A picture's id is the digest of its bytes, so what is kept here never goes stale. */
const urls = new Map<string, Promise<string | null>>();

export function pictureUrl(id: string): Promise<string | null> {
  const url = urls.get(id) ?? call('games:picture', { id });
  urls.set(id, url);
  return url;
}

/** In base64. Null if the file is no picture. */
export async function shrinkToCover(file: File): Promise<string | null> {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return null;
  const scale = Math.min(1, COVER_PIXELS / Math.max(picture.width, picture.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(picture.width * scale);
  canvas.height = Math.ceil(picture.height * scale);
  const context = canvas.getContext('2d');
  if (!context) return null;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/webp', 0.88).split(',')[1] ?? null;
}
