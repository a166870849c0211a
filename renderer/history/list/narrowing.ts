import type { FigureFilter } from '#shared/history/filter.ts';
import { formatPoints } from '../../library/players/points.ts';
import type { Names } from '../names.ts';

/** What a figure has added to the user's filters, in words. */
export function narrowingText(filter: FigureFilter, names: Names): string {
  const { only, players = [], least, role, turn, category, scoreFrom, scoreBelow, wins, firstPlay } = filter;
  const [player, other] = [players[0], players.at(-1)].map((id) => names.player(id ?? null).label);
  const kinds = {
    counted: 'Counted',
    timed: 'Timed',
    decided: 'Won or lost',
    contests: 'Against others, with a winner',
    'against-game': 'Against the game',
    won: players.length > 0 ? `Won by ${player}` : 'Won',
    new: 'Of new games',
    partners: `${player} with ${other}`,
    rivals: `${player} against ${other}`,
  };
  return [
    kinds[only ?? 'counted'],
    least !== undefined && `games played ${least} times or more`,
    role !== undefined && `as ${role}`,
    turn !== undefined && `with a seat ${turn}`,
    category !== undefined && `with a row for ${category}`,
    scoreFrom !== undefined &&
      (scoreBelow === undefined
        ? 'with scores'
        : `a score from ${formatPoints(scoreFrom)} and below ${formatPoints(scoreBelow)}`),
    wins === 'lowest' && 'lowest wins',
    firstPlay !== undefined && 'in a row',
  ]
    .filter(Boolean)
    .join(' · ');
}
