// The rules on a whole set-up, with the piles that each depends on.
import type { Requirement } from '../draw.ts';
import type { GameCard, GamePack } from '../game.ts';
import { type CardDemand, type CardTest, demandOf, type DrawRule, tally } from '../rule.ts';
import { MAIN_PILE, passes, stepsOf } from './setup.ts';

export interface SetupRule {
  requirement: Requirement;
  demand: CardDemand;
  /** For each limit of the demand, the piles that could hold a card that it counts. */
  piles: string[][];
}

const knownRules = new WeakMap<DrawRule, SetupRule>();
const knownPiles = new WeakMap<GamePack, Map<string, string[]>>();

export function setupRulesOf(game: GamePack, requirements: readonly Requirement[]): SetupRule[] {
  return requirements.flatMap((requirement) =>
    requirement.rules.map((rule) => {
      let known = knownRules.get(rule);
      if (!known) {
        const demand = demandOf(rule);
        knownRules.set(
          rule,
          (known = { requirement, demand, piles: demand.map(({ test }) => pilesWith(game, test)) }),
        );
      }
      return known;
    }),
  );
}

/** The piles that could hold a card that passes one of a step's filters. */
export function pilesPassing(game: GamePack, filter: string): string[] {
  const byFilter = knownPiles.get(game) ?? new Map<string, string[]>();
  knownPiles.set(game, byFilter);
  const piles = byFilter.get(filter) ?? pilesWith(game, passes(filter));
  byFilter.set(filter, piles);
  return piles;
}

/** Shuffled-in cards come with the selection, and so count as its pile. */
function pilesWith(game: GamePack, test: CardTest): string[] {
  const cards = [...game.cards.filter(test), ...game.extras.filter(test)];
  const [picks, shuffles] = [stepsOf(game, 'pick'), stepsOf(game, 'shuffle')].map((steps) =>
    steps.filter(({ from }) => cards.some(passes(from))).map(({ id }) => id),
  );
  return [...(cards[0]?.kind === 'main' || shuffles?.length ? [MAIN_PILE] : []), ...(picks ?? [])];
}

/**
 * The rules that the choice of `pile` settles, since no pile to come can mend them. Each demand is what is left
 * to ask of that pile, after the cards in use.
 */
export function rulesDue(
  rules: readonly SetupRule[],
  pile: string,
  toCome: readonly string[],
  inUse: readonly GameCard[],
): SetupRule[] {
  return rules.flatMap((rule) => {
    const all = rule.piles.flat();
    if (!all.includes(pile)) return [];
    const demand = rule.demand.map((limit) => {
      const total = tally(limit, inUse);
      return { ...limit, min: limit.min - total, max: limit.max - total };
    });
    const isKept = demand.some(({ min, max }, at) => min <= 0 && max >= 0 && !rule.piles[at]?.includes(pile));
    return isKept || all.some((other) => toCome.includes(other)) ? [] : { ...rule, demand };
  });
}
