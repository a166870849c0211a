// What the form hands in becomes a play.
import type { PlayEntry } from '#shared/calls/history.ts';
import { isAgainstGame } from '#shared/history/logged-play.ts';
import { settleSeats } from '#shared/history/result.ts';
import { dateAndTime, type Play, playScope, type Seat } from '#shared/library/play.ts';
import { findPicture } from '../library/games/pictures.ts';
import { findOrAddGame, requireGame, updateGame } from '../library/games/store.ts';
import { recordStep } from '../library/journal.ts';
import { addPlayer, findOrAddPlayer } from '../library/players/store.ts';
import { addPlay, type NewPlay, requirePlay, updatePlay } from '../library/plays/store.ts';
import { dropSetting } from '../store/settings.ts';
import type { Store } from '../store/store.ts';

/** The setting that holds what has been typed for a new play, or for the correction of one. */
export function formSetting(playId: string | null): string {
  return `play-form-${playId ?? 'new'}`;
}

/** Returns the play's id. A correction is a step of that play's Undo. */
export function savePlay(store: Store, playId: string | null, entry: PlayEntry): string {
  dropSetting(store, formSetting(playId));
  if (playId === null) {
    const now = dateAndTime(Date.now());
    const play = toPlay(store, entry);
    if (entry.seats.some(({ score }) => score !== null))
      updateGame(store, play.gameId, { lowestWins: entry.lowestWins });
    return addPlay(store, { ...play, time: entry.date === now.date ? now.time : null });
  }
  // New games and players are made first, so that Undo leaves them for other plays that have come to need them.
  const play = toPlay(store, entry, requirePlay(store, playId));
  recordStep(store, { scope: playScope(playId), label: 'the correction', topics: ['plays'] }, () =>
    updatePlay(store, playId, play),
  );
  return playId;
}

function toPlay(store: Store, { game, seats, photos, ...details }: PlayEntry, old?: Play): NewPlay {
  const { id: gameId } =
    game.id === null
      ? findOrAddGame(store, { title: game.title, isCooperative: isAgainstGame(details) && seats.length > 1 })
      : requireGame(store, game.id);
  const former = seats.map(({ formerPosition }) => old?.seats[formerPosition ?? -1]);
  // A sheet or an import may have ranked by more than the scores, and that stands until the result changes.
  const isSameResult =
    old?.outcome === details.outcome &&
    old.lowestWins === details.lowestWins &&
    old.seats.length === seats.length &&
    seats.every(({ score, isWinner, team }, index) => {
      const was = former[index];
      return was?.score === score && was.team === team && (was.isWinner === isWinner || isAgainstGame(old));
    });
  const settled = settleSeats(seats, details.outcome, details.lowestWins).map(
    ({ name, score, rank, isWinner, team, role, isFirst, isNew, deck, ...who }, index): Partial<Seat> => {
      const [was, playerId] = [former[index], playerOf(store, { name, ...who })];
      return {
        playerId,
        name,
        score,
        rank,
        isWinner,
        team,
        role,
        isFirst,
        isNew,
        deck,
        categories: was?.categories,
        colour: was?.playerId === playerId ? was.colour : null,
        ...(isSameResult && { rank: was?.rank, tieBreaker: was?.tieBreaker }),
      };
    },
  );
  return { ...details, gameId, photos: photos.filter((id) => findPicture(store, id)), seats: settled };
}

function playerOf(
  store: Store,
  {
    playerId,
    name,
    isGuest,
    isNamesake,
  }: Pick<PlayEntry['seats'][number], 'playerId' | 'name' | 'isGuest' | 'isNamesake'>,
): string | null {
  if (isGuest) return null;
  if (playerId !== null || !name.trim()) return playerId;
  return (isNamesake ? addPlayer : findOrAddPlayer)(store, name).id;
}
