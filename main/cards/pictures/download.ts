import type { Picture } from '#shared/calls/cards.ts';
import { download } from '../../core/download.ts';
import { readSource, writeSafely } from '../../core/files.ts';
import { problemsOf, refuse } from '../../core/refusal.ts';
import { pictureType } from '../../library/games/pictures.ts';

/** A download that failed is not tried again before this, so that scrolling does not hammer a server. */
const RETRY_MS = 60_000;

/** Downloads that are under way or have just failed, by the file that they are for. */
const attempts = new Map<string, Promise<Picture>>();

export function forgetFailures(): void {
  attempts.clear();
}

export function fetchOnce(address: string, file: string, timeoutMs: number): Promise<Picture> {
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

export function readPicture(file: string): Promise<string | undefined> {
  return readSource(file).then(
    ({ bytes }) => toDataUrl(bytes),
    () => undefined,
  );
}

/** Undefined for what is no picture, whatever it is called. */
function toDataUrl(bytes: Uint8Array): string | undefined {
  const type = pictureType(bytes);
  return type && `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`;
}
