import type { LogTotals } from '../calls/games.ts';
import { counted, listed } from '../core/words.ts';
import type { Play } from '../library/play.ts';

/** `854 plays, 142 games and 159 players`. Empty if the import changes nothing. */
export function describeImport({ newPlays, newGames, newPlayers, updatedGames }: LogTotals): string {
  const parts = [
    newPlays > 0 && counted(newPlays, 'play'),
    newGames > 0 && counted(newGames, 'game'),
    newPlayers > 0 && counted(newPlayers, 'player'),
    updatedGames > 0 && `details of ${counted(updatedGames, 'known game')}`,
  ];
  return listed(parts.filter((part) => part !== false));
}

export function describeResult({ outcome, seats }: Play): string {
  const names = (some: Play['seats']): string =>
    listed(
      some.map(({ name }) => name || 'A guest'),
      4,
    );
  const winners = seats.filter(({ isWinner }) => isWinner);
  if (outcome === 'won' || outcome === 'lost') {
    const result = outcome === 'won' ? 'Won' : 'Lost';
    return seats.length > 0 ? `${result}: ${names(seats)}` : result;
  }
  if (winners.length === 0) return names(seats) || 'Played';
  const score = winners.length === 1 ? (winners[0]?.score ?? null) : null;
  return `${names(winners)} won${score === null ? '' : ` with ${score}`}`;
}
