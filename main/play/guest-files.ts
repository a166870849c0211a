// What the guest frame of a match may read: its package's two programs and its pictures.
import type { GuestFile } from '#shared/calls/play.ts';
import { decodeText, encodeText } from '#shared/core/text.ts';
import { matchOfHost, SCRIPT_PATH, STYLESHEET_PATH } from '#shared/play/board/messages.ts';
import { prepareScript, prepareStylesheet } from '#shared/play/board/programs.ts';
import { pictureType } from '#shared/play/package/pictures.ts';
import { fileFinder } from '#shared/play/package/versions.ts';
import type { Store } from '../store/store.ts';
import { findMatch } from './matches/store.ts';
import { fileOfCopy, pathsOfCopy } from './packages/copy-store.ts';

export function guestFile(store: Store, host: string, path: string): GuestFile | null {
  const match = findMatch(store, matchOfHost(host));
  if (!match) return null;
  const { copyId, edition } = match;
  const serve = (
    own: string | undefined,
    type: string,
    prepare?: (text: string) => string,
  ): GuestFile | null => {
    const bytes = own === undefined ? undefined : fileOfCopy(store, copyId, own);
    if (!bytes) return null;
    return {
      type,
      base64: Buffer.from(prepare ? encodeText(prepare(decodeText(bytes))) : bytes).toString('base64'),
    };
  };
  if (path === STYLESHEET_PATH) return serve(edition.resources.stylesheet, 'text/plain', prepareStylesheet);
  if (path === SCRIPT_PATH) return serve(edition.resources.user_interface, 'text/javascript', prepareScript);
  const type = pictureType(path);
  return type === undefined
    ? null
    : serve(fileFinder(pathsOfCopy(store, copyId))(edition.version, path), type);
}
