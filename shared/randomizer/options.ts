// What the user has chosen for one game, and the request that it makes.
import type { DrawRequest, Requirement } from './draw.ts';
import { findCard, type GamePack } from './game.ts';
import { isFor, type Preset, usualSize } from './playbook.ts';
import { type DrawRule, parseFilter, parseRule, testOf } from './rule.ts';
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

export function defaultOptions({ playbook: { switches, players } }: GamePack): Options {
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
  { expansions }: Pick<GamePack, 'expansions'>,
  { owned, resting }: Options,
): string[] {
  if (owned.length > 0) return owned.filter((id) => !resting.includes(id));
  return expansions.filter(({ spoiler }) => !spoiler).map(({ id }) => id);
}

export function requestOf(game: GamePack, options: Options): DrawRequest {
  const { missing, from, size, locked, banned, owned, players } = options;
  return {
    expansions: tonightsExpansions(game, options),
    missing: owned.length > 0 ? missing : [],
    from,
    size: size ?? usualSize(game, players),
    locked,
    banned,
    ...sortRequirements(game, players, [
      ...switchRequirements(game, options.switches),
      ...options.rules.map((text) => ruleRequirement(game, parseRule(text))),
    ]),
  };
}

/** Adds the game's conditions. A chosen rule is on the selection alone, unless it names a kind of extra. */
export function sortRequirements(
  game: GamePack,
  players: number,
  chosen: readonly Requirement[],
): Pick<DrawRequest, 'requirements' | 'setupRequirements'> {
  const namesExtras = ({ rules }: Requirement): boolean =>
    rules
      .flat()
      .flatMap(({ filter }) => filter)
      .some(
        ({ field, values, negated }) =>
          field === 'kind' && !negated && values.some((kind) => kind !== 'main'),
      );
  const conditions = conditionsFor(game, players);
  return {
    requirements: [...chosen.filter((other) => !namesExtras(other)), ...conditions.onSelection],
    setupRequirements: [...chosen.filter(namesExtras), ...conditions.onSetup],
  };
}

interface Conditions {
  onSelection: Requirement[];
  onSetup: Requirement[];
}

const knownConditions = new WeakMap<GamePack, Conditions[]>();

export function conditionsFor(game: GamePack, players: number): Conditions {
  const byPlayers = knownConditions.get(game) ?? [];
  knownConditions.set(game, byPlayers);
  if (byPlayers[players]) return byPlayers[players];

  const conditions: Conditions = { onSelection: [], onSetup: [] };
  for (const condition of game.playbook.conditions ?? []) {
    if (!isFor(players, condition)) continue;
    const absent = condition.when ? [{ filter: parseFilter(condition.when), min: 0, max: 0 }] : [];
    const rule = [...absent, ...parseRule(condition.rule)];
    const isOnSetup = rule.some(({ filter }) => game.extras.some(testOf(filter)));
    conditions[isOnSetup ? 'onSetup' : 'onSelection'].push({
      title: condition.title,
      rules: [rule],
      isCondition: true,
    });
  }
  return (byPlayers[players] = conditions);
}

export function switchRequirements({ playbook }: GamePack, ids: readonly string[]): Requirement[] {
  return playbook.switches
    .filter(({ id }) => ids.includes(id))
    .map(({ title, rules }) => ({ title, rules: rules.map(parseRule) }));
}

export function ruleRequirement(game: GamePack, rule: DrawRule): Requirement {
  const title = describeRule(rule, (field, id) => {
    const thing = field === 'card' ? findCard(game, id) : game.expansions.find((other) => other.id === id);
    return thing?.title ?? id;
  });
  return { title, rules: [rule] };
}
