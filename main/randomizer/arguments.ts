// Turns what is typed on the command line into a game's ids, or refuses it with a hint.
import { fold } from '#shared/core/fold.ts';
import { listed } from '#shared/core/words.ts';
import { cardFinder } from '#shared/randomizer/card-names.ts';
import type { GamePack } from '#shared/randomizer/game.ts';
import { isAdjustable } from '#shared/randomizer/playbook.ts';
import {
  type Clause,
  faultIn,
  parseRule,
  priceRange,
  type DrawRule,
  valuesOf,
} from '#shared/randomizer/rule.ts';
import type { Modes } from '#shared/randomizer/setup/dealer.ts';
import { refuse } from '../core/refusal.ts';

const FEW = 12;

/** Takes ids, and also titles where only one thing has that title. */
export function idsOf(
  names: readonly string[],
  things: readonly { id: string; title: string }[],
  noun: string,
  findLoosely: (name: string) => string[] = () => [],
): string[] {
  const ids = names.map((name) => {
    if (things.some(({ id }) => id === name)) return name;
    for (const key of ['id', 'title'] as const) {
      const [match, second] = things.filter((thing) => fold(name) && fold(thing[key]) === fold(name));
      if (match && !second) return match.id;
    }
    const [loose, rival] = findLoosely(name);
    if (loose && !rival) return loose;
    const all = things.map(({ id }) => id);
    const near = all.filter((id) => fold(id).includes(fold(name).slice(0, 4)));
    const hint =
      all.length <= FEW
        ? `It has ${listed(all, FEW) || 'none'}.`
        : near.length > 0 && `Close to it: ${listed(near)}.`;
    return refuse('not-found', `The game has no ${noun} “${name}”.${hint ? ` ${hint}` : ''}`);
  });
  return [...new Set(ids)];
}

export function cardIdsOf(names: readonly string[], game: GamePack): string[] {
  const cards = [...game.cards, ...game.extras];
  return idsOf(names, cards, 'card', (name) => cardFinder(cards)(name));
}

export function ruleOf(text: string, game: GamePack): DrawRule {
  const fault = faultIn(text, parseRule);
  if (fault) refuse('bad-rule', `The rule ${fault}`);
  const known = (clause: Clause, filter: Clause[]): string[] => {
    const { field, values } = clause;
    // Only a rule that names a kind is about extras too.
    const cards = filter.some((other) => other.field === 'kind')
      ? [...game.cards, ...game.extras]
      : game.cards;
    if (field === 'expansion') return idsOf(values, game.expansions, field);
    if (field === 'card') return cardIdsOf(values, game);
    const things = [...new Set(cards.flatMap((card) => valuesOf(card, field)))].map((id) => ({
      id,
      title: id,
    }));
    return values.flatMap((value) =>
      field === 'price' && priceRange(value) ? value : idsOf([value], things, field),
    );
  };
  return parseRule(text).map((bound) => ({
    ...bound,
    filter: bound.filter.map((clause) => ({ ...clause, values: known(clause, bound.filter) })),
  }));
}

/** From settings such as `colonies=never` and `landscapes=1`. */
export function modesOf(settings: readonly string[], { playbook }: GamePack): Modes {
  const steps = playbook.steps.filter(isAdjustable);
  const modes = settings.map((setting): [string, string] => {
    const [name = '', mode = ''] = setting.split('=').map((part) => part.trim());
    const [id = ''] = idsOf([name], steps, 'set-up option');
    const isChance = steps.some((step) => step.id === id && step.kind === 'chance');
    if (!(isChance ? /^(always|never)$/i : /^\d+$/).test(mode)) {
      refuse(
        'usage',
        `--setup ${id} takes ${isChance ? 'always or never' : 'a whole number'}, not “${mode}”.`,
      );
    }
    return [id, mode.toLowerCase()];
  });
  return Object.fromEntries(modes);
}
