import type { HistoryChoices } from '#shared/calls/history.ts';
import { playerLabels, toneOf, toneOfGame } from '../library/players/colours.ts';

export interface Named {
  label: string;
  tone: string;
}

/** How the ids in filters and statistics are shown. */
export interface Names {
  game(id: string): Named;
  player(id: string | null): Named;
}

export function namesOf({ games, players }: HistoryChoices): Names {
  const titles = new Map(games.map(({ id, title }) => [id, title]));
  const colours = new Map(players.map(({ id, colour }) => [id, colour]));
  const labels = playerLabels(players);
  return {
    game: (id) => {
      const label = titles.get(id) ?? id;
      return { label, tone: toneOfGame(label) };
    },
    player: (id) => ({
      label: id === null ? 'A guest' : (labels.get(id) ?? 'Someone without plays'),
      tone: toneOf({ colour: colours.get(id ?? '') ?? null }),
    }),
  };
}
