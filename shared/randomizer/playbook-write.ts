import { element, type XmlElement } from '../core/xml/tree.ts';
import type { Playbook } from './playbook.ts';

type Value = string | number | boolean | readonly (string | number)[] | undefined;

export function playbookElement(playbook: Playbook): XmlElement {
  const { noun, players, sizes, each, priceName, cooperative, bggId } = playbook;
  const { switches, presets, steps, conditions = [], changes = [], turnDecks = [] } = playbook;
  const ruleElements = (rules: string[]): XmlElement[] => rules.map((rule) => element('sb:rule', rule));
  const children = [
    ...switches.map(({ rules, ...rest }) => element('sb:switch', ruleElements(rules), attributes(rest))),
    ...presets.map(({ rules, ...rest }) => element('sb:preset', ruleElements(rules), attributes(rest))),
    ...steps.map(({ kind, ...rest }) => element(`sb:${kind}`, [], attributes(rest))),
    ...conditions.map(({ rule, ...rest }) => element('sb:condition', rule, attributes(rest))),
    ...changes.map((change) => element('sb:change', [], attributes({ ...change }))),
    ...turnDecks.map(({ cards, ...rest }) => element('sb:turns', cards.join(', '), attributes(rest))),
  ];
  const range = `${players.min}..${players.max}`;
  return element(
    'sb:playbook',
    children,
    attributes({ noun, players: range, sizes, each, price: priceName, cooperative, bgg: bggId }),
  );
}

function attributes(values: Record<string, Value>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, typeof value === 'object' ? value.join(', ') : String(value)]],
    ),
  );
}
