import type { HistoryChoices } from '#shared/calls/history.ts';
import type { Game } from '#shared/library/game.ts';
import { playerLabels, toneOf, toneOfGame } from '../library/players/colours.ts';

export interface Named {
  label: string;
  tone: string;
  /** Of a game. */
  box?: Pick<Game, 'title' | 'cover'>;
}

/** How the ids in filters and statistics are shown. */
export interface Names {
  game(id: string): Named;
  player(id: string | null): Named;
}

export function namesOf({ games, players }: HistoryChoices): Names {
  const boxes = new Map(games.map((game) => [game.id, game]));
  const colours = new Map(players.map(({ id, colour }) => [id, colour]));
  const labels = playerLabels(players);
  return {
    game: (id) => {
      const box = boxes.get(id) ?? { title: id, cover: null };
      return { label: box.title, tone: toneOfGame(box.title), box };
    },
    player: (id) => ({
      label: id === null ? 'A guest' : (labels.get(id) ?? 'Someone without plays'),
      tone: toneOf({ colour: colours.get(id ?? '') ?? null }),
    }),
  };
}
