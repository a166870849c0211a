import type { Finding } from '#shared/calls/library.ts';
import { fullName } from '#shared/cards/card.ts';
import type { LotrCard } from '#shared/cards/lotr/card.ts';
import type { LotrGame } from '#shared/cards/lotr/game.ts';
import { foldWords } from '#shared/core/fold.ts';
import { kept } from '#shared/core/kept.ts';
import type { Finder } from '../core/feature.ts';
import type { Store } from '../store/store.ts';
import { loadLotr } from './lotr/load.ts';
import { storedGames } from './store.ts';

/** More than the palette shows, which ranks them among all else. */
const MOST_OF_A_GAME = 30;
const SELECT = 'SELECT card_id AS id, name, detail FROM card_names WHERE game_id = ?';

const made = new WeakMap<LotrGame, Finding[]>();

/** Each card once, unless the query is the id of one printing. No imported game is loaded for it. */
export const finder: Finder = ({ store }, query) => {
  const lotr = loadLotr(store);
  const lotrFinding = (card: LotrCard): Finding =>
    finding(fullName(card), `${card.id} · ${lotr.describe(card)}`, [card.id]);
  const named = lotr.find(query);
  if (named) return [{ ...lotrFinding(named), isAnswer: true }];
  const imported = storedGames(store).flatMap((game) =>
    namesIn(store, game.id, foldWords(query)).map(({ id, name, detail }) =>
      finding(name, [game.title, detail].filter(Boolean).join(' · '), [id, game.id]),
    ),
  );
  return kept(made, lotr, () => lotr.originals.map(lotrFinding)).concat(imported);
};

/** Names that begin with the words, and then names that hold them. */
function namesIn(
  store: Store,
  gameId: string,
  words: string[],
): { id: string; name: string; detail: string }[] {
  if (words.length === 0) return [];
  type Rows = ReturnType<typeof namesIn>;
  const phrase = ` ${words.join(' ')}`;
  const leading: Rows = store.all(
    `${SELECT} AND words >= ? AND words < ? LIMIT ?`,
    gameId,
    phrase,
    `${phrase}\u{10ffff}`,
    MOST_OF_A_GAME,
  );
  if (leading.length === MOST_OF_A_GAME) return leading;
  const [first = '', second = '', third = ''] = words.toSorted((a, b) => b.length - a.length);
  const holding: Rows = store.all(
    `${SELECT} AND instr(words, ?) AND instr(words, ?) AND instr(words, ?) AND instr(words, ?) != 1 LIMIT ?`,
    gameId,
    first,
    second,
    third,
    phrase,
    MOST_OF_A_GAME,
  );
  return [...leading, ...holding];
}

function finding(title: string, detail: string, path: string[]): Finding {
  const route = { tool: 'decks' as const, path: ['card', ...path] };
  return { title, detail, label: 'Card', tool: 'decks', action: { route, ownWindow: false } };
}
