// Turns what is typed on the command line into a game's ids, or refuses it with a hint.
import { fold } from '#shared/core/fold.ts';
import { listed } from '#shared/core/words.ts';
import type { Game } from '#shared/randomizer/game.ts';
import { isAdjustable } from '#shared/randomizer/playbook.ts';
import { type Clause, faultIn, parseRule, priceRange, type Rule, valuesOf } from '#shared/randomizer/rule.ts';
import type { Modes } from '#shared/randomizer/setup/dealer.ts';
import { refuse } from '../core/refusal.ts';

const FEW = 12;

/** Takes ids, and also titles where only one thing has that title. */
export function idsOf(
  names: readonly string[],
  things: readonly { id: string; title: string }[],
  noun: string,
): string[] {
  const ids = names.map((name) => {
    if (things.some(({ id }) => id === name)) return name;
    for (const key of ['id', 'title'] as const) {
      const [match, second] = things.filter((thing) => fold(name) && fold(thing[key]) === fold(name));
      if (match && !second) return match.id;
    }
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

export function ruleOf(text: string, game: Game): Rule {
  const fault = faultIn(text, parseRule);
  if (fault) refuse('bad-rule', `The rule ${fault}`);
  const known = ({ field, values }: Clause): string[] => {
    if (field === 'expansion') return idsOf(values, game.expansions, field);
    if (field === 'card') return idsOf(values, game.cards, field);
    const things = [...new Set(game.cards.flatMap((card) => valuesOf(card, field)))].map((id) => ({
      id,
      title: id,
    }));
    return values.flatMap((value) =>
      field === 'price' && priceRange(value) ? value : idsOf([value], things, field),
    );
  };
  return parseRule(text).map((bound) => ({
    ...bound,
    filter: bound.filter.map((clause) => ({ ...clause, values: known(clause) })),
  }));
}

/** From settings such as `colonies=never` and `landscapes=1`. */
export function modesOf(settings: readonly string[], { playbook }: Game): Modes {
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
