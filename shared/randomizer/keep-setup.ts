// A plain GameRandomizer file has no place for set-up, so it says nothing against the set-up that a game has.
import type { Expansion, ExpansionCard, GameFile } from './game-file.ts';
import { filesIn } from './edit/game.ts';

/** The incoming files, with what they are silent on taken from the stored ones. An unchanged file stays the same object. */
export function withSetupOf(stored: readonly GameFile[], incoming: readonly GameFile[]): GameFile[] {
  const isPlain = !incoming.some(saysMore);
  return incoming.map((file) => {
    const { info, expansions } = filesIn(stored, file.locale);
    if (file.kind === 'game')
      return file.playbook || !info?.playbook ? file : { ...file, playbook: info.playbook };
    const filled = isPlain ? withAdditions(file, expansions) : file;
    return saysMore(filled) ? filled : file;
  });
}

function saysMore(file: GameFile): boolean {
  if (file.kind === 'game') return file.playbook !== undefined;
  const hasMore = ({ types, tags, needs, aliases, kind }: ExpansionCard): boolean =>
    [types, tags, needs, aliases, kind].some((value) => value?.length);
  return Boolean(file.family ?? file.singly ?? file.spoiler) || file.cards.some(hasMore);
}

function withAdditions(file: Expansion, stored: readonly Expansion[]): Expansion {
  const known = new Map(stored.flatMap(({ cards }) => cards.map((card) => [card.id, card])));
  const { family, singly, spoiler, cards: oldCards = [] } = stored.find(({ id }) => id === file.id) ?? {};
  const ids = new Set(file.cards.map(({ id }) => id));
  const cards = [
    ...file.cards.map((card) => ({ ...known.get(card.id), ...card, types: known.get(card.id)?.types ?? [] })),
    ...oldCards.filter(({ id, kind }) => kind && !ids.has(id)),
  ];
  return { ...file, family, singly, spoiler, cards };
}
