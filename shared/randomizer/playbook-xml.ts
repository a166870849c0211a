import { parseInteger } from '../core/numbers.ts';
import type { ProblemLog } from '../core/problem.ts';
import type { XmlDocument } from '../core/xml/read.ts';
import {
  attribute,
  childrenNamed,
  element,
  isElement,
  isNamed,
  textOf,
  type XmlElement,
} from '../core/xml/tree.ts';
import { commaSeparated } from './game-file.ts';
import { PLAIN_PLAYBOOK, type Playbook, type Step, STEP_KINDS, type Switch } from './playbook.ts';
import { faultIn, parseFilter, parseRule } from './rule.ts';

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
    const isOn = attribute(node, 'on')?.toLowerCase() === 'true';
    return {
      ...nameOf(node, 'switch'),
      ...(group && { group }),
      ...(isOn && { on: true }),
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

  const steps = new Map<Step, XmlElement>();
  for (const node of book.children.filter(isElement)) {
    const kind = STEP_KINDS.find((known) => isNamed(node, `sb:${known}`));
    if (kind) steps.set(readStep(node, { kind, ...nameOf(node, 'step') }, fail), node);
    else if (!isNamed(node, 'sb:switch', 'sb:preset')) fail(node, 'A playbook has no such element.');
  }
  for (const [step, node] of steps) {
    for (const id of [step.also, step.with, step.without]) {
      if (id && !taken.has(`step ${id}`)) fail(node, `There is no step “${id}”.`);
    }
  }

  const noun = attribute(book, 'noun') || PLAIN_PLAYBOOK.noun;
  return { noun, players: readPlayers(book, fail), switches, presets, steps: [...steps.keys()] };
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

function readStep(node: XmlElement, step: Step, fail: Fail): Step {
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

  const count = commaSeparated(attribute(node, 'count')).map((part) => parseInteger(part) ?? -1);
  if (count.some((number) => number < 0)) fail(node, 'count must be whole numbers, separated by commas.');
  if (count.length > 0) step.count = count;

  const place = attribute(node, 'place')?.toLowerCase();
  if (place === 'supply' || place === 'deck') step.place = place;
  else if (place) fail(node, `place is “${place}”, not supply or deck.`);
  return step;
}

export function playbookElement({ noun, players, switches, presets, steps }: Playbook): XmlElement {
  const ruleElements = (rules: string[]): XmlElement[] => rules.map((rule) => element('sb:rule', rule));
  const children = [
    ...switches.map(({ rules, on, ...names }) =>
      element('sb:switch', ruleElements(rules), { ...names, ...(on && { on: 'true' }) }),
    ),
    ...presets.map(({ title, rules, switches: ids }) =>
      element('sb:preset', ruleElements(rules), { title, switches: ids.join(', ') }),
    ),
    ...steps.map(({ kind, count, ...texts }) =>
      element(`sb:${kind}`, [], { ...texts, ...(count && { count: count.join(', ') }) }),
    ),
  ];
  return element('sb:playbook', children, { noun, players: `${players.min}..${players.max}` });
}
