import type { Finding } from '#shared/calls/library.ts';
import { describeRange, rangeOf } from '#shared/campaign/dice/range.ts';
import { countDice } from '#shared/campaign/dice/terms.ts';
import { readingOf } from '#shared/campaign/dice/write.ts';
import { DICE } from '#shared/campaign/notation/dice.ts';
import { readNotation } from '#shared/campaign/notation/notation.ts';
import type { Finder } from '../core/feature.ts';
import { storedRecords } from './store.ts';
import { campaignTitles } from './titles.ts';

const FOUND = [
  { kind: 'entities', label: 'Entity', view: 'party' },
  { kind: 'places', label: 'Place', view: 'map' },
  { kind: 'handouts', label: 'Handout', view: 'handouts' },
  { kind: 'rollTables', label: 'Table', view: 'tables' },
] as const;

/** Dice to roll, and what is in the campaign that was opened last. */
export const finder: Finder = ({ store }, query) => {
  const [last] = campaignTitles(store);
  if (!last) return typedRoll(query);
  return [
    ...typedRoll(query),
    ...storedRecords(store, last.id, 'savedRolls').map(({ name, dice }) =>
      rollFinding(`Roll ${name}`, dice, { dice, name }),
    ),
    ...FOUND.flatMap(({ kind, label, view }) =>
      storedRecords(store, last.id, kind).map(({ id, name }): Finding => ({
        title: name,
        detail: last.title,
        label,
        tool: 'campaign',
        action: { route: { tool: 'campaign', path: [last.id, view, String(id)] }, ownWindow: false },
      })),
    ),
  ];
};

/** A bare number is a roll in the notation, but here it is far more likely a search. */
function typedRoll(query: string): Finding[] {
  const { value: dice } = readNotation(DICE, query.replace(/^\s*\/?r(oll)?\s/i, ''));
  if (!dice || countDice(dice) === 0) return [];
  const [text, range] = [DICE.write(dice), describeRange(rangeOf(dice))];
  return [
    {
      ...rollFinding(`Roll ${text}`, `${readingOf(dice) ?? ''} ${range}`.trim(), { dice: text }),
      isAnswer: true,
    },
  ];
}

function rollFinding(title: string, detail: string, input: object): Finding {
  return {
    title,
    detail,
    label: 'Dice',
    tool: 'campaign',
    action: { call: 'campaign:roll-anywhere', input },
  };
}
