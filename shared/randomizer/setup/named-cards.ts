// A set-up from the names of its cards, as lists, links and other programs' files give them.
import { nameKey, type CardFinder } from '../card-names.ts';
import { findCard, type GameCard, type GamePack } from '../game.ts';
import type { SetupStep } from '../playbook.ts';
import {
  cardsInUse,
  cardsOf,
  causesOf,
  countOf,
  type Extra,
  MAIN_PILE,
  passes,
  type Setup,
  stepsOf,
} from './setup.ts';

export interface NamedCard {
  name: string;
  /** The id or title of the step that it is for, such as `bane`. Any other word means nothing. */
  label?: string;
  /** The name of the card that it goes with, such as a Trait's pile; or of its box. */
  partner?: string;
}

/** `unknown` has the names that fit no card. The set-up has just what is named, and may need more to be whole. */
export function setupFromNames(
  game: GamePack,
  find: CardFinder,
  names: readonly NamedCard[],
  players: number,
): { setup: Setup; unknown: string[] } {
  const setup: Setup = { cards: [], extras: [], expansions: [], tested: {}, players, first: 1 };
  const unknown: string[] = [];
  const dealing = game.playbook.steps.filter(({ kind }) => kind === 'pick' || kind === 'shuffle');
  const takes = (card: GameCard) => (step: SetupStep) => passes(step.from)(card);
  const add = (extra: Extra): void => {
    if (!setup.extras.some(({ step, id }) => step === extra.step && id === extra.id))
      setup.extras.push(extra);
  };
  const cardOf = (name: string, box = ''): GameCard | undefined => {
    const cards = cardsOf(game, find(name));
    const boxId =
      cards.length > 1 && game.expansions.find(({ title }) => nameKey(title) === nameKey(box))?.id;
    return (
      cards.find(({ expansions }) => boxId && expansions.includes(boxId)) ??
      cards.find(({ id }) => !setup.cards.includes(id)) ??
      cards[0]
    );
  };

  for (const { name, label = '', partner } of names) {
    const card = cardOf(name, partner ?? label);
    const chance = card ? undefined : stepsOf(game, 'chance').find((step) => isNameOf(step, name));
    if (chance) add({ step: chance.id, id: chance.id });
    else if (!card) unknown.push(name);
    if (!card) continue;

    const labelled = dealing.filter(({ id, title }) =>
      [id, title].some((word) => nameKey(word) === nameKey(label)),
    );
    const step = (card.kind === 'main' ? labelled : [...labelled, ...dealing]).find(takes(card));
    if (step) add({ step: step.id, id: card.id });
    else if (card.kind !== 'main') unknown.push(name);
    else if (!setup.cards.includes(card.id)) setup.cards.push(card.id);

    const other = findCard(game, find(partner ?? '')[0] ?? '');
    const called =
      other &&
      game.playbook.steps.find((one) => one.when && one.from && passes(one.when)(card) && takes(other)(one));
    if (called) add({ step: called.id, id: other.id, by: card.id });
  }
  return { setup: withSurplusPicked(game, setup), unknown };
}

/** `Colony` and `Platinum` both name “Colonies and Platinum”. */
function isNameOf({ id, title }: SetupStep, name: string): boolean {
  const stems = [id, ...title.split(' ')]
    .map(nameKey)
    .filter((word) => word.length >= 5)
    .map((word) => word.slice(0, 5));
  return stems.includes(nameKey(name).slice(0, 5));
}

/** A card too many is what another calls for, if it fits: the eleventh pile beside a Young Witch is her Bane. */
function withSurplusPicked(game: GamePack, named: Setup): Setup {
  const picked = new Set(
    named.extras
      .filter(({ step }) => stepsOf(game, 'pick').some(({ id }) => id === step))
      .map(({ id }) => id),
  );
  let setup = { ...named, cards: named.cards.filter((id) => !picked.has(id)) };
  for (const step of stepsOf(game, 'pick')) {
    const inUse = cardsInUse(game, setup);
    const causes = causesOf(game, setup, step, inUse);
    const isSurplus = setup.cards.length > (countOf(game, MAIN_PILE, setup.players, inUse) ?? 0);
    if (!causes || !isSurplus || setup.extras.some((extra) => extra.step === step.id)) continue;
    const card = cardsOf(game, setup.cards).findLast(
      (one) => passes(step.from)(one) && !causes.includes(one),
    );
    if (!card) continue;
    setup = {
      ...setup,
      cards: setup.cards.filter((id) => id !== card.id),
      extras: [...setup.extras, { step: step.id, id: card.id }],
    };
  }
  return setup;
}
