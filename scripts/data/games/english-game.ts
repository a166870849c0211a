import { slug } from '#shared/core/fold.ts';
import type { ExpansionCard, GameFile } from '#shared/randomizer/game-file.ts';
import type { Playbook } from '#shared/randomizer/playbook.ts';

export interface Box {
  id: string;
  title: string;
  cards: ExpansionCard[];
  singly?: true;
}

/** A game that is bundled in English alone. Raise `revision` whenever its files change. */
export function englishGame(
  game: { id: string; title: string; revision: number; selectionSize: number; playbook: Playbook },
  boxes: Box[],
): GameFile[] {
  const { id: gameId, revision } = game;
  return [
    { kind: 'game', locale: 'en', ...game },
    ...boxes.map((box, index): GameFile => ({
      kind: 'expansion',
      gameId,
      locale: 'en',
      revision,
      preference: 1000 + 10 * index,
      ...box,
    })),
  ];
}

export function card(title: string, type: string, more: Partial<ExpansionCard> = {}): ExpansionCard {
  return { id: slug(title), title, price: '', types: [type], ...more };
}

/** Of a list of titles with semicolons between them. An extra's kind is its type in lower case. */
export function cards(titles: string, type: string, isExtra = false): ExpansionCard[] {
  return titles
    .split(';')
    .map((title) => title.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .map((title) => card(title, type, isExtra ? { kind: type.toLowerCase() } : {}));
}
