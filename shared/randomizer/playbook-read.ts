import { parseInteger } from '../core/numbers.ts';
import type { ProblemLog } from '../core/problem.ts';
import type { XmlDocument } from '../core/xml/read.ts';
import { attribute, childrenNamed, isElement, isNamed, textOf, type XmlElement } from '../core/xml/tree.ts';
import { commaSeparated } from './game-file.ts';
import {
  type Condition,
  type CountChange,
  PLAIN_PLAYBOOK,
  type Playbook,
  type SetupStep,
  STEP_KINDS,
  type Switch,
  type TurnDeck,
} from './playbook.ts';
import { faultIn, parseFilter, parseRule, priceRange } from './rule.ts';

const MOST_PLAYERS = 12;
const TEXT_ATTRIBUTES = ['when', 'unless', 'from', 'limit', 'also', 'with', 'without'] as const;
const NOTATIONS = { when: parseFilter, unless: parseFilter, from: parseFilter, limit: parseRule };
const REQUIRED = {
  shuffle: ['from'],
  pick: ['from'],
  mark: ['when', 'from'],
  chance: ['when'],
  item: [],
} as const;

type Fail = (node: XmlElement, message: string) => void;

/** Reads the `<sb:playbook>` of a game's file. */
export function readPlaybook({ lineOf }: XmlDocument, book: XmlElement, log: ProblemLog): Playbook {
  const fail: Fail = (node, message) => log.error('bad-playbook', `<${node.name}>: ${message}`, lineOf(node));
  const rulesIn = (parent: XmlElement): string[] =>
    childrenNamed(parent, 'sb:rule').map((node) => {
      const text = textOf(node).trim();
      const fault = faultIn(text, parseRule);
      if (fault) fail(node, fault);
      return text;
    });
  const taken = new Set<string>();
  const nameOf = (node: XmlElement, space: string): { id: string; title: string } => {
    const id = attribute(node, 'id') ?? '';
    if (!id) fail(node, 'It has no id attribute.');
    else if (taken.has(`${space} ${id}`)) fail(node, `Another ${space} has the id “${id}” too.`);
    taken.add(`${space} ${id}`);
    return { id, title: attribute(node, 'title') || id };
  };

  const switches = childrenNamed(book, 'sb:switch').map((node): Switch => {
    const group = attribute(node, 'group');
    return {
      ...nameOf(node, 'switch'),
      ...(group && { group }),
      ...(isSet(node, 'on') && { on: true }),
      rules: rulesIn(node),
    };
  });
  const presets = childrenNamed(book, 'sb:preset').map((node) => {
    const ids = commaSeparated(attribute(node, 'switches'));
    for (const id of ids) if (!taken.has(`switch ${id}`)) fail(node, `There is no switch “${id}”.`);
    const title = attribute(node, 'title') ?? '';
    if (!title) fail(node, 'It has no title attribute.');
    return { title, switches: ids, rules: rulesIn(node) };
  });

  const steps = new Map<SetupStep, XmlElement>();
  for (const node of book.children.filter(isElement)) {
    const kind = STEP_KINDS.find((known) => isNamed(node, `sb:${known}`));
    if (kind) steps.set(readStep(node, { kind, ...nameOf(node, 'step') }, fail), node);
    else if (!isNamed(node, 'sb:switch', 'sb:preset', 'sb:condition', 'sb:change', 'sb:turns'))
      fail(node, 'A playbook has no such element.');
  }
  for (const [step, node] of steps) {
    for (const id of [step.also, step.with, step.without]) {
      if (id && !taken.has(`step ${id}`)) fail(node, `There is no step “${id}”.`);
    }
  }

  const conditions = childrenNamed(book, 'sb:condition').map((node) => readCondition(node, fail));
  const changes = childrenNamed(book, 'sb:change').map((node) => {
    const change = readChange(node, fail);
    if (change.step && !taken.has(`step ${change.step}`)) fail(node, `There is no step “${change.step}”.`);
    return change;
  });
  const turnDecks = childrenNamed(book, 'sb:turns').map((node): TurnDeck => {
    const cards = commaSeparated(textOf(node));
    if (cards.length === 0) fail(node, 'It names no cards.');
    return { ...readPlayersFor(node, fail), cards };
  });

  const sizes = readCounts(book, 'sizes', fail);
  if (sizes?.includes(0)) fail(book, 'sizes must be above zero.');
  const [each] = readCounts(book, 'each', fail) ?? [];
  const [bggId] = readCounts(book, 'bgg', fail) ?? [];
  const priceName = attribute(book, 'price');
  return {
    noun: attribute(book, 'noun') || PLAIN_PLAYBOOK.noun,
    players: readPlayers(book, fail),
    switches,
    presets,
    steps: [...steps.keys()],
    ...(sizes && { sizes }),
    ...(each ? { each } : {}),
    ...(bggId ? { bggId } : {}),
    ...(priceName && { priceName }),
    ...(isSet(book, 'cooperative') && { cooperative: true }),
    ...(conditions.length > 0 && { conditions }),
    ...(changes.length > 0 && { changes }),
    ...(turnDecks.length > 0 && { turnDecks }),
  };
}

function isSet(node: XmlElement, name: string): boolean {
  return attribute(node, name)?.toLowerCase() === 'true';
}

function readCounts(node: XmlElement, name: string, fail: Fail): number[] | undefined {
  const counts = commaSeparated(attribute(node, name)).map((part) => parseInteger(part) ?? -1);
  if (counts.some((number) => number < 0)) fail(node, `${name} must be whole numbers, separated by commas.`);
  return counts.length > 0 ? counts : undefined;
}

function readPlayersFor(node: XmlElement, fail: Fail): { players?: string } {
  const players = attribute(node, 'players');
  if (players && !priceRange(players))
    fail(node, `players is “${players}”, not a number or a range such as 2..4.`);
  return players ? { players } : {};
}

function readCondition(node: XmlElement, fail: Fail): Condition {
  const [when, rule] = [attribute(node, 'when'), textOf(node).trim()];
  const fault = (when && faultIn(when, parseFilter)) || faultIn(rule, parseRule);
  if (fault) fail(node, fault);
  return {
    title: attribute(node, 'title') || rule,
    ...(when && { when }),
    ...readPlayersFor(node, fail),
    rule,
  };
}

function readChange(node: XmlElement, fail: Fail): CountChange {
  const [when = '', step, byText] = ['when', 'step', 'by'].map((name) => attribute(node, name));
  const fault = when ? faultIn(when, parseFilter) : 'It has no when attribute.';
  if (fault) fail(node, fault);
  const [count, by] = [readCounts(node, 'count', fail), parseInteger(byText ?? '')];
  if (byText && by === null) fail(node, `by is “${byText}”, not a whole number.`);
  else if (!count && by === null) fail(node, 'It needs a count, or a number to change it by.');
  return {
    when,
    ...readPlayersFor(node, fail),
    ...(step && { step }),
    ...(count && { count }),
    ...(by !== null && { by }),
  };
}

function readPlayers(book: XmlElement, fail: Fail): Playbook['players'] {
  const text = attribute(book, 'players');
  if (text === undefined) return PLAIN_PLAYBOOK.players;
  const [min = 0, max = min] = text.split('..').map((part) => parseInteger(part) ?? 0);
  if (min < 1 || max < min || max > MOST_PLAYERS) {
    fail(book, `players is “${text}”, not a range such as 2..4 within 1..${MOST_PLAYERS}.`);
  }
  return { min, max };
}

function readStep(node: XmlElement, step: SetupStep, fail: Fail): SetupStep {
  for (const name of TEXT_ATTRIBUTES) {
    const text = attribute(node, name);
    if (text) step[name] = text;
  }
  for (const name of REQUIRED[step.kind]) if (!step[name]) fail(node, `It has no ${name} attribute.`);
  for (const [name, parse] of Object.entries(NOTATIONS)) {
    const text = attribute(node, name);
    const fault = text && faultIn(text, parse);
    if (fault) fail(node, fault);
  }

  const count = readCounts(node, 'count', fail);
  if (count) step.count = count;
  if (isSet(node, 'first')) step.first = true;

  const logs = attribute(node, 'logs')?.toLowerCase();
  if (logs === 'role' || logs === 'scenario') step.logs = logs;
  else if (logs) fail(node, `logs is “${logs}”, not role or scenario.`);

  const place = attribute(node, 'place')?.toLowerCase();
  if (place === 'supply' || place === 'deck') step.place = place;
  else if (place) fail(node, `place is “${place}”, not supply or deck.`);
  return step;
}
