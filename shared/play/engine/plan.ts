import type { Budget } from './budget.ts';
import type { Clause, Condition } from './program.ts';

export interface Turn extends Condition {
  /** The variables that this step is the first to bind. */
  fresh: number[];
}

export interface JoinPlan {
  steps: Turn[];
  /** How many steps it takes to bind the head. More solutions of the rest would only repeat it. */
  decisive: number;
}

/** Of the conditions that could bind variables next, the cheapest goes first, and of those the first written. */
export type Cost = (condition: Condition, unbound: number) => number;

/** Orders a body, given the variables that are bound beforehand. A condition that only tests runs as early as it can. */
export function planBody(clause: Clause, given: Iterable<number>, cost: Cost, budget: Budget): JoinPlan {
  const bound = new Set(given);
  const steps: Turn[] = [];
  let decisive = 0;
  let rest = clause.body;
  const unbound = ({ variables }: Condition): number[] =>
    variables.filter((variable) => !bound.has(variable));
  const take = (condition: Condition): void => {
    const { pattern, relation, negated, variables, weight } = condition;
    const fresh = unbound(condition);
    steps.push({ pattern, relation, negated, variables, weight, fresh });
    for (const variable of fresh) bound.add(variable);
    if (fresh.some((variable) => variable < clause.headVariables)) decisive = steps.length;
  };

  while (rest.length > 0) {
    const waiting: Condition[] = [];
    let [best, lowest]: [Condition | null, number] = [null, Infinity];
    for (const condition of rest) {
      budget.spend(1 + condition.variables.length);
      const count = unbound(condition).length;
      if (count === 0) take(condition);
      else waiting.push(condition);
      if (count === 0 || condition.negated || !condition.relation) continue;
      if (cost(condition, count) < lowest) [best, lowest] = [condition, cost(condition, count)];
    }
    if (best) take(best);
    rest = waiting.filter((condition) => condition !== best);
  }
  return { steps, decisive };
}
