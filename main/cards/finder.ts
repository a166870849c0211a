import type { Finding } from '#shared/calls/library.ts';
import { fullName } from '#shared/cards/card.ts';
import type { LotrCard } from '#shared/cards/lotr/card.ts';
import type { LotrGame } from '#shared/cards/lotr/game.ts';
import { fold, foldWords } from '#shared/core/fold.ts';
import { kept } from '#shared/core/kept.ts';
import type { Finder } from '../core/feature.ts';
import type { Store } from '../store/store.ts';
import { loadLotr } from './lotr/load.ts';
import { storedGames } from './store.ts';

/** More than the palette shows, which ranks them among all else. */
const MOST_OF_A_GAME = 30;
const SELECT = 'SELECT card_id AS id, name, detail FROM card_names WHERE game_id = ?';

/** `words` has all that a finding says, folded. */
const listings = new WeakMap<LotrGame, { card: LotrCard; words: string }[]>();

/** Each card once, unless the query is the id of one printing. No imported game is loaded for it. */
export const finder: Finder = ({ store }, query) => {
  const lotr = loadLotr(store);
  const lotrFinding = (card: LotrCard): Finding => finding(fullName(card), detailOf(card, lotr), [card.id]);
  const named = lotr.find(query);
  if (named) return [{ ...lotrFinding(named), isAnswer: true }];
  const listing = kept(listings, lotr, () =>
    lotr.originals.map((card) => ({ card, words: fold(`${fullName(card)} ${detailOf(card, lotr)}`) })),
  );
  const wanted = foldWords(query);
  const findings = listing
    .filter(({ words }) => wanted.every((word) => words.includes(word)))
    .map(({ card }) => lotrFinding(card));
  for (const game of storedGames(store)) {
    for (const { id, name, detail } of namesIn(store, game.id, wanted))
      findings.push(finding(name, [game.title, detail].filter(Boolean).join(' · '), [id, game.id]));
  }
  return findings;
};

function detailOf(card: LotrCard, lotr: LotrGame): string {
  return `${card.id} · ${lotr.describe(card)}`;
}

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
