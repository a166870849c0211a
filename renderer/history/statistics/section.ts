import { grouped } from '#shared/core/words.ts';
import type { FigureFilter, PlayFilter } from '#shared/history/filter.ts';
import type { WinRate } from '#shared/history/statistics/tally.ts';
import { showFigure } from '../go.ts';
import { formatRate } from '../wording.ts';
import type { Bar } from './figure.ts';

/** Makes the `open` of a figure: the plays under the user's filter, narrowed further. */
export function opener(filter: PlayFilter, narrowing: FigureFilter = {}): () => void {
  return () => showFigure({ ...filter, ...narrowing });
}

/** The filter's players, with this one as the one whom the figures are about. */
export function about(playerId: string, { players = [] }: PlayFilter): Pick<PlayFilter, 'players'> {
  return { players: [playerId, ...players.filter((id) => id !== playerId)] };
}

export function rateBar(rate: WinRate): Pick<Bar, 'value' | 'text' | 'note'> {
  return {
    value: rate.wins / (rate.decided || 1),
    text: formatRate(rate),
    note: `${grouped(rate.wins)} of ${grouped(rate.decided)}`,
  };
}
