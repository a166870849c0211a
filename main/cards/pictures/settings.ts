import type { PictureSettings } from '#shared/calls/cards.ts';
import { LOTR } from '#shared/cards/lotr/definition.ts';
import type { Store } from '../../store/store.ts';
import { hostOf, picturesAddress, textSource } from '../lotr/addresses.ts';
import { requireStoredGame } from '../store.ts';

export interface PictureSources {
  folder: string | null;
  /** Null until the user has answered. */
  allowedHosts: string[] | null;
  hasUnpacked: boolean;
}

export function pictureSources(store: Store, gameId: string): PictureSources {
  const row = store.get<{ folder: string | null; hosts: string | null; unpacked: number }>(
    'SELECT folder, allowed_hosts AS hosts, has_unpacked AS unpacked FROM card_picture_sources WHERE game_id = ?',
    gameId,
  );
  return {
    folder: row?.folder ?? null,
    allowedHosts: JSON.parse(row?.hosts ?? 'null') as string[] | null,
    hasUnpacked: row?.unpacked === 1,
  };
}

/** Inside a write. */
export function changePictureSources(store: Store, gameId: string, change: Partial<PictureSources>): void {
  const { folder, allowedHosts, hasUnpacked } = { ...pictureSources(store, gameId), ...change };
  const hosts = allowedHosts && JSON.stringify(allowedHosts);
  store.run(
    'INSERT OR REPLACE INTO card_picture_sources VALUES (?, ?, ?, ?)',
    gameId,
    folder,
    hosts,
    Number(hasUnpacked),
  );
  store.touch(['card-pictures']);
}

export function pictureSettings(store: Store, gameId: string): PictureSettings {
  const { folder, allowedHosts, hasUnpacked } = pictureSources(store, gameId);
  const isLotr = gameId === LOTR.id;
  const hosts = isLotr ? [hostOf(picturesAddress())] : requireStoredGame(store, gameId).pictureHosts;
  const download = hosts.length > 0 && hosts.every((host) => allowedHosts?.includes(host));
  return {
    folder,
    hosts,
    download,
    mayHavePictures: folder !== null || hasUnpacked || Boolean(allowedHosts?.length),
    // Someone who has agreed is asked again when a newer version names another host.
    isAnswered: allowedHosts !== null && (allowedHosts.length === 0 || download),
    textHost: isLotr ? hostOf(textSource().address) : null,
  };
}
