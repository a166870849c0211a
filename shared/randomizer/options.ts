// What the user has chosen for one game, and the request that it makes.
import type { DrawRequest, Requirement } from './draw.ts';
import { findCard, type Game } from './game.ts';
import type { Preset } from './playbook.ts';
import { parseRule, type Rule } from './rule.ts';
import { describeRule } from './rule-words.ts';
import type { Modes } from './setup/dealer.ts';
import type { CardOrder } from './sort.ts';

export interface Options {
  owned: string[];
  /** Owned expansions that are left out tonight. */
  resting: string[];
  /** Cards that the user lacks, of expansions whose cards are owned singly. */
  missing: string[];
  from: number | null;
  /** Null for the game's own. */
  size: number | null;
  switches: string[];
  rules: string[];
  locked: string[];
  banned: string[];
  /** How many of the last games played to keep out the cards of. */
  avoid: number;
  unplayed: boolean;
  players: number;
  modes: Modes;
  order: CardOrder;
  presets: Preset[];
}

export function defaultOptions({ playbook: { switches, players } }: Game): Options {
  return {
    owned: [],
    resting: [],
    missing: [],
    from: null,
    size: null,
    switches: switches.filter(({ on }) => on).map(({ id }) => id),
    rules: [],
    locked: [],
    banned: [],
    avoid: 0,
    unplayed: false,
    players: Math.min(players.max, Math.max(2, players.min)),
    modes: {},
    order: 'price',
    presets: [],
  };
}

/** With none ticked, it is all that spoil nothing. */
export function tonightsExpansions(
  { expansions }: Pick<Game, 'expansions'>,
  { owned, resting }: Options,
): string[] {
  if (owned.length > 0) return owned.filter((id) => !resting.includes(id));
  return expansions.filter(({ spoiler }) => !spoiler).map(({ id }) => id);
}

export function requestOf(game: Game, options: Options): DrawRequest {
  const { missing, from, size, locked, banned, owned } = options;
  return {
    expansions: tonightsExpansions(game, options),
    missing: owned.length > 0 ? missing : [],
    from,
    size: size ?? game.selectionSize,
    locked,
    banned,
    requirements: [
      ...switchRequirements(game, options.switches),
      ...options.rules.map((text) => ruleRequirement(game, parseRule(text))),
    ],
  };
}

export function switchRequirements({ playbook }: Game, ids: readonly string[]): Requirement[] {
  return playbook.switches
    .filter(({ id }) => ids.includes(id))
    .map(({ title, rules }) => ({ title, rules: rules.map(parseRule) }));
}

export function ruleRequirement(game: Game, rule: Rule): Requirement {
  const title = describeRule(rule, (field, id) => {
    const thing = field === 'card' ? findCard(game, id) : game.expansions.find((other) => other.id === id);
    return thing?.title ?? id;
  });
  return { title, rules: [rule] };
}
