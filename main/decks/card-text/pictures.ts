import path from 'node:path';
import type { PictureSettings } from '#shared/calls/builder.ts';
import { type Card, isErrata } from '#shared/decks/card.ts';
import type { Context } from '../../core/context.ts';
import { download } from '../../core/download.ts';
import { readSource, writeSafely } from '../../core/files.ts';
import { PICTURES_FOLDER } from '../../core/folders.ts';
import { problemsOf, refuse } from '../../core/refusal.ts';
import type { Store } from '../../store/store.ts';
import { lotrCards } from '../cards.ts';
import { picturesAddress } from './addresses.ts';
import { listPictures, pictureIn } from './picture-folder.ts';

/** A download that failed is not tried again before this, so that scrolling does not hammer a server. */
const RETRY_MS = 60_000;
const SIGNATURES = { jpeg: /^\xff\xd8\xff/, png: /^\x89PNG/, webp: /^RIFF.{4}WEBP/s };

export interface Picture {
  url?: string;
  failure?: string;
}

/** Downloads that are under way or have just failed, by the file that they are for. */
const attempts = new Map<string, Promise<Picture>>();

export function pictureSettings(store: Store): PictureSettings {
  const row = store.get<{ folder: string | null; download: number }>(
    'SELECT folder, download FROM card_picture_settings',
  );
  return { folder: row?.folder ?? null, download: row?.download === 1 };
}

export function changePictureSettings(store: Store, change: Partial<PictureSettings>): Promise<void> {
  attempts.clear();
  return store.write(['cards'], () => {
    const { folder, download: mayDownload } = { ...pictureSettings(store), ...change };
    store.run(
      'INSERT OR REPLACE INTO card_picture_settings (id, folder, download) VALUES (1, ?, ?)',
      folder,
      Number(mayDownload),
    );
  });
}

/** From the user's folder or else, if downloads are switched on, from the cache or the network. */
export async function findPicture(
  { store, dataDir }: Context,
  cardId: string,
  { timeoutMs = 15_000 } = {},
): Promise<Picture> {
  const cards = lotrCards(store);
  const card = cards.get(cardId);
  if (!card) return {};
  // Another printing will do, but not for an errata version, whose text it would get wrong.
  const choices: Card[] = isErrata(card) ? [card] : [card, cards.get(card.originalId) ?? card];
  const settings = pictureSettings(store);

  const listing = settings.folder === null ? null : await listPictures(settings.folder);
  const own = listing && choices.map((choice) => pictureIn(listing, choice)).find(Boolean);
  const fromFolder = own ? await readPicture(own) : undefined;
  if (fromFolder) return { url: fromFolder };

  const lackeyId = choices.map((choice) => choice.lackeyId).find((id) => /^\w+$/.test(id));
  if (!settings.download || lackeyId === undefined) return {};
  const file = path.join(dataDir, PICTURES_FOLDER, `${lackeyId}.jpg`);
  const cached = await readPicture(file);
  return cached ? { url: cached } : fetchOnce(`${picturesAddress()}${lackeyId}.jpg`, file, timeoutMs);
}

function fetchOnce(address: string, file: string, timeoutMs: number): Promise<Picture> {
  const attempt =
    attempts.get(file) ??
    fetchPicture(address, file, timeoutMs).then(
      (url) => {
        attempts.delete(file);
        return { url };
      },
      (failure: unknown) => {
        setTimeout(() => attempts.delete(file), RETRY_MS).unref();
        return {
          failure: problemsOf(failure)
            .map(({ message }) => message)
            .join(' '),
        };
      },
    );
  attempts.set(file, attempt);
  return attempt;
}

async function fetchPicture(address: string, file: string, timeoutMs: number): Promise<string> {
  const { bytes } = await download(address, { timeoutMs });
  const url =
    toDataUrl(bytes) ?? refuse('not-a-picture', 'Could not download: the server sent no picture.', address);
  await writeSafely(file, bytes);
  return url;
}

function readPicture(file: string): Promise<string | undefined> {
  return readSource(file).then(
    ({ bytes }) => toDataUrl(bytes),
    () => undefined,
  );
}

/** Undefined for what is no picture, whatever it is called. */
function toDataUrl(bytes: Uint8Array): string | undefined {
  const content = Buffer.from(bytes);
  const [type] =
    Object.entries(SIGNATURES).find(([, start]) => start.test(content.toString('latin1', 0, 12))) ?? [];
  return type && `data:image/${type};base64,${content.toString('base64')}`;
}
