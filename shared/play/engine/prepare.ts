import { RulesError } from '../gdl/rules-error.ts';
import type { Rules } from '../gdl/rules.ts';
import { ground } from '../network/ground.ts';
import { NetworkMachine } from '../network/machine.ts';
import { splitRules } from '../network/split.ts';
import { wire } from '../network/wire.ts';
import { Budget } from './budget.ts';
import { type Engine, engineOf } from './game.ts';
import { plainEngine } from './plain.ts';
import { Program } from './program.ts';

/** The work that grounding may take. It also bounds the size of the network. */
const STEPS = 40_000_000;

/** The network, if the game can be grounded within the budget, and otherwise the plain engine. */
export function prepareEngine(rules: Rules): Engine {
  try {
    const budget = new Budget(STEPS);
    const program = new Program(splitRules(rules.rules, budget), budget);
    const network = wire(program.terms, ground(program), rules.roles);
    return engineOf('network', rules, new NetworkMachine(network));
  } catch (thrown) {
    if (!(thrown instanceof RulesError)) throw thrown;
    return plainEngine(rules);
  }
}
