import type { Card } from '../../cards/card.ts';
import type { CardGame } from '../../cards/card-game.ts';
import type { Pack } from '../../cards/definition.ts';
import { isLotr } from '../../cards/lotr/game.ts';
import { kept } from '../../core/kept.ts';
import { sum } from '../../core/numbers.ts';
import { type Random, sample } from '../../core/random.ts';
import { playedEntries } from '../deck.ts';
import { lotrBoosters } from '../lotr/boosters.ts';
import type { Starter } from '../starters.ts';

/** Something that can be opened. */
export interface Product {
  title: string;
  open(random: Random): Card[];
}

type Slot = Pack['chances'][number]['slots'][number];

/** Weights may be fractions. */
const WEIGHT_STEPS = 2 ** 30;
const MOST_IN_A_SLOT = 1000;

/** A game's packs. The starters of the Lord of the Rings TCG count too, since sealed play begins with one. */
export function productsOf(game: CardGame, starters: () => readonly Starter[]): Product[] {
  if (!isLotr(game)) return game.definition.packs.map((pack) => packProduct(pack, game));
  const boxes = starters().filter(({ edition }) => edition === 'box');
  return [
    ...lotrBoosters(game).map((pack) => packProduct(pack, game)),
    ...boxes.map(({ name, set, deck }) => ({
      title: `${name} starter (${game.setName(set)})`,
      open: () =>
        playedEntries(deck).flatMap(({ id, quantity }) =>
          Array.from({ length: quantity }, () => game.get(id) ?? []).flat(),
        ),
    })),
  ];
}

function packProduct({ title, chances, allowsDoubles }: Pack, game: CardGame): Product {
  const candidates = new Map<Slot, Card[]>();
  const fitting = (slot: Slot): Card[] =>
    kept(candidates, slot, () =>
      game.printings.filter((card) => slot.criteria.every((criterion) => game.meets(card, criterion))),
    );

  const open = (random: Random): Card[] => {
    let place = (random.below(WEIGHT_STEPS) / WEIGHT_STEPS) * sum(chances.map(({ weight }) => weight));
    const chance = chances.find(({ weight }) => (place -= weight) < 0) ?? chances[0];
    const opened: Card[] = [];
    for (const slot of chance?.slots ?? []) {
      const all = fitting(slot);
      const count = Math.min(slot.count, MOST_IN_A_SLOT);
      const unseen = allowsDoubles ? [] : all.filter((card) => !opened.includes(card));
      const singles = sample(random, unseen, Math.min(count, unseen.length));
      // A slot that asks for more cards than there are, as a fixed deck does, has to repeat them.
      const repeats = Array.from(
        { length: all.length > 0 ? count - singles.length : 0 },
        () => all[random.below(all.length)] ?? [],
      );
      opened.push(...singles, ...repeats.flat());
    }
    return opened;
  };
  return { title, open };
}
