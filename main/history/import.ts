// A history's CSV adds the plays that the library does not have yet.
import type { ImportedItem } from '#shared/calls/library.ts';
import { kept } from '#shared/core/kept.ts';
import { fileName } from '#shared/core/paths.ts';
import { counted, grouped } from '#shared/core/words.ts';
import { type FilePlay, readHistory } from '#shared/history/csv/read.ts';
import { IMPORTS_SCOPE } from '#shared/history/scopes.ts';
import { PLAY_KIND, type Seat } from '#shared/library/play.ts';
import { nameKey } from '#shared/library/player.ts';
import type { ImportStep, IncomingFile } from '../core/feature.ts';
import { digest } from '../core/files.ts';
import { findPicture } from '../library/games/pictures.ts';
import { findOrAddGame, matchGame } from '../library/games/store.ts';
import { undoable } from '../library/journal.ts';
import { addPlayer, findPlayer, playersNamed } from '../library/players/store.ts';
import { addPlay, playsWhere, playWithSource } from '../library/plays/store.ts';
import type { Store } from '../store/store.ts';

export async function importHistory(store: Store, file: IncomingFile): Promise<ImportStep> {
  const { value: plays, problems } = readHistory(file);
  if (!plays) return { problems, files: 1 };
  const title = fileName(file.file);
  const added = await undoable(
    store,
    { scope: IMPORTS_SCOPE, label: `importing ${title}`, topics: ['plays', 'players', 'games'] },
    () => addNewPlays(store, plays),
  );
  const known = plays.length - added;
  const item: ImportedItem = {
    kind: PLAY_KIND,
    id: title,
    title,
    detail: `${counted(added, 'new play')}${known > 0 ? `, ${grouped(known)} already here` : ''}`,
    route: { tool: 'history', path: [] },
    ownWindow: false,
    outcome: added > 0 ? 'added' : 'unchanged',
  };
  return { item, problems, files: 1 };
}

/** Returns how many were new. */
function addNewPlays(store: Store, plays: readonly FilePlay[]): number {
  const fresh = withoutKnown(store, plays.toReversed());
  const games = new Map<string, string>();
  const playerOf = playerMatcher(store);
  for (const { game, seats, photos, ...details } of fresh) {
    const seated = new Set<string | null>();
    addPlay(store, {
      ...details,
      gameId: kept(games, JSON.stringify(game), () => findOrAddGame(store, game).id),
      photos: photos.filter((id) => findPicture(store, id)),
      seats: seats.map((seat) => {
        const playerId = playerOf(seat);
        // Nobody has two seats, so the second of one name is a guest.
        const isFree = !seated.has(playerId);
        seated.add(playerId);
        return { ...seat, playerId: isFree ? playerId : null };
      }),
    });
  }
  return fresh.length;
}

/** A play without a key, as the first release wrote them, is known by its game, date, players and scores. */
function withoutKnown(store: Store, plays: readonly FilePlay[]): FilePlay[] {
  const resultOf = ({ seats }: { seats: Seat[] }): string =>
    JSON.stringify(seats.map(({ name, score }) => `${nameKey(name)} ${score}`).sort());
  const [inFile, inLibrary, seen] = [
    new Map<string, number>(),
    new Map<string, string[]>(),
    new Set<string>(),
  ];
  const equalsInLibrary = (play: FilePlay): number =>
    kept(inLibrary, JSON.stringify([play.game, play.date]), () =>
      playsWhere(store, 'game_id = ? AND date = ?', matchGame(store, play.game)?.id ?? '', play.date).map(
        resultOf,
      ),
    ).filter((result) => result === resultOf(play)).length;

  return plays.flatMap((play) => {
    let { source } = play;
    if (source === null) {
      const likeness = digest(JSON.stringify([nameKey(play.game.title), play.date, resultOf(play)]));
      const nth = (inFile.get(likeness) ?? 0) + 1;
      inFile.set(likeness, nth);
      if (nth <= equalsInLibrary(play)) return [];
      source = `csv:${likeness}:${nth}`;
    }
    if (seen.has(source) || playWithSource(store, source) !== undefined) return [];
    seen.add(source);
    return [{ ...play, source }];
  });
}

/** Two people of one name in the file stay two, and each keeps their id if this library wrote the file. */
function playerMatcher(store: Store): (seat: Seat) => string | null {
  const [matches, taken] = [new Map<string, string>(), new Set<string>()];
  return ({ playerId, name, colour }) =>
    playerId === null
      ? null
      : kept(matches, `${playerId} ${nameKey(name)}`, () => {
          const free = playersNamed(store, name).filter(({ id }) => playerId === '' || !taken.has(id));
          const same = free.find(({ id }) => id === findPlayer(store, playerId)?.id);
          const { id } = same ?? free[0] ?? addPlayer(store, name, colour ?? undefined);
          if (playerId !== '') taken.add(id);
          return id;
        });
}
