// The parts of a playbook as forms: which fields each has, and how a field's text becomes its value.
import { freeSlug } from '#shared/core/fold.ts';
import { commaSeparated } from '#shared/randomizer/game-file.ts';
import type { Playbook, SetupStep } from '#shared/randomizer/playbook.ts';

export interface PartField {
  key: string;
  label: string;
  /** `numbers` and `words` have commas between them, and `rules` semicolons. A list of pairs is a choice. */
  type?: 'number' | 'numbers' | 'words' | 'rules' | 'range' | 'flag' | [value: string, label: string][];
  example?: string;
  isWide?: true;
  isRequired?: true;
}

export interface PartList {
  key: 'steps' | 'conditions' | 'changes' | 'switches' | 'presets' | 'turnDecks';
  title: string;
  about: string;
  fieldsOf: (part: object) => PartField[];
  /** What can be added. Each is valid as it comes. */
  additions: [label: string, make: (playbook: Playbook) => object][];
}

const title: PartField = { key: 'title', label: 'Title', isRequired: true };
const id: PartField = { key: 'id', label: 'Id', isRequired: true };
const when: PartField = { key: 'when', label: 'When a card in use has', example: 'tag=leader' };
const unless: PartField = { key: 'unless', label: 'Unless one has' };
const from: PartField = { key: 'from', label: 'From cards that have', example: 'kind=villain' };
const count: PartField = { key: 'count', label: 'Count, by players', type: 'numbers', example: '2, 3, 3' };
const players: PartField = { key: 'players', label: 'For players', example: '2..4' };
const rules: PartField = {
  key: 'rules',
  label: 'Rules',
  type: 'rules',
  example: 'tag=red:1..; price=5:..2',
  isWide: true,
};

export const GENERAL_FIELDS: PartField[] = [
  { key: 'noun', label: 'A selection is called', isRequired: true },
  { key: 'players', label: 'Players', type: 'range', isRequired: true },
  { key: 'sizes', label: 'Cards, by players', type: 'numbers', example: '4, 6, 8' },
  { key: 'each', label: 'Cards to each player', type: 'number' },
  { key: 'priceName', label: 'A price is called', example: 'Reach' },
  { key: 'cooperative', label: 'Co-operative', type: 'flag' },
];

const STEP_FIELDS: Record<SetupStep['kind'], PartField[]> = {
  pick: [
    from,
    count,
    when,
    unless,
    {
      key: 'place',
      label: 'It goes',
      type: [
        ['', 'Beside the selection'],
        ['supply', 'Into the supply'],
        ['deck', 'Into a deck'],
      ],
    },
    {
      key: 'logs',
      label: 'In the log it is',
      type: [
        ['', 'Part of the set-up'],
        ['role', 'A player’s role'],
        ['scenario', 'The scenario'],
      ],
    },
    { key: 'first', label: 'Before the selection', type: 'flag' },
  ],
  item: [
    count,
    when,
    unless,
    { key: 'with', label: 'With the chance' },
    { key: 'without', label: 'Without the chance' },
  ],
  shuffle: [from, count, { key: 'limit', label: 'Within the rule', example: 'kind=way:..1' }],
  mark: [when, from, { key: 'also', label: 'Or the checklist line' }],
  chance: [when],
};

function newStep(label: string, step: Omit<SetupStep, 'id' | 'title'>): PartList['additions'][number] {
  return [
    label,
    ({ steps }) => ({
      id: freeSlug(step.kind, (taken) => steps.some((other) => other.id === taken)),
      title: label,
      ...step,
    }),
  ];
}

export const PART_LISTS: PartList[] = [
  {
    key: 'steps',
    title: 'Piles and checklist',
    about:
      'What is dealt or taken out besides the selection. Give a card a kind to make it an extra that a pile can draw.',
    fieldsOf: (step) => [title, id, ...STEP_FIELDS[(step as SetupStep).kind]],
    additions: [
      newStep('Pile', { kind: 'pick', from: 'kind=extra' }),
      newStep('Checklist line', { kind: 'item' }),
      newStep('Shuffled-in cards', { kind: 'shuffle', from: 'kind=extra' }),
      newStep('Marked card', { kind: 'mark', when: 'tag=marker', from: 'kind=main' }),
      newStep('Chance', { kind: 'chance', when: 'tag=lucky' }),
    ],
  },
  {
    key: 'conditions',
    title: 'Conditions',
    about:
      'Rules that every set-up keeps. card=moat:1.. forces a card, and sum kind=main:17.. bounds the sum of prices.',
    fieldsOf: () => [title, when, players, { key: 'rule', label: 'Rule', isRequired: true }],
    additions: [['Condition', () => ({ title: 'Condition', rule: 'kind=main:1..' })]],
  },
  {
    key: 'changes',
    title: 'Changes of counts',
    about: 'A card in use can change the size of the selection, of a pile or of a line of the checklist.',
    fieldsOf: () => [
      { ...when, isRequired: true },
      players,
      { key: 'step', label: 'Id of the pile, if any', example: 'villains' },
      { key: 'by', label: 'Add, for each card', type: 'number' },
      { ...count, label: 'Or set to' },
    ],
    additions: [['Change', () => ({ when: 'tag=more', by: 1 })]],
  },
  {
    key: 'switches',
    title: 'Switches',
    about: 'Rules that players turn on by name. Of those in one group, only one is on.',
    fieldsOf: () => [
      title,
      id,
      { key: 'group', label: 'Group' },
      { key: 'on', label: 'On at first', type: 'flag' },
      rules,
    ],
    additions: [
      [
        'Switch',
        ({ switches }) => ({
          id: freeSlug('switch', (taken) => switches.some((other) => other.id === taken)),
          title: 'Switch',
          rules: [],
        }),
      ],
    ],
  },
  {
    key: 'presets',
    title: 'Presets',
    about: 'Switches and rules under one name.',
    fieldsOf: () => [title, { key: 'switches', label: 'Ids of switches', type: 'words' }, rules],
    additions: [['Preset', () => ({ title: 'Preset', switches: [], rules: [] })]],
  },
  {
    key: 'turnDecks',
    title: 'Turn order',
    about: 'A deck that is shuffled and turned card by card, to say whose turn it is.',
    fieldsOf: () => [players, { key: 'cards', label: 'Cards', type: 'words', isWide: true }],
    additions: [['Turn-order deck', () => ({ cards: ['Player 1', 'Player 2'] })]],
  },
];

export function textOf({ type }: PartField, value: unknown): string {
  if (type === 'range') return Object.values(value as Playbook['players']).join('..');
  const parts = [value ?? []].flat() as (string | number | boolean)[];
  return parts.join(type === 'rules' ? '; ' : ', ');
}

/** What is no number becomes NaN, which the playbook's reader then refuses. */
export function valueOf({ type }: PartField, typed: string): unknown {
  const text = typed.trim();
  if (type === 'words') return commaSeparated(text);
  if (type === 'rules')
    return text
      .split(';')
      .map((rule) => rule.trim())
      .filter(Boolean);
  if (!text) return undefined;
  if (type === 'range') {
    const [min, max = min] = text.split(/\.\.|-|–/).map(Number);
    return { min, max };
  }
  return type === 'numbers' ? commaSeparated(text).map(Number) : type === 'number' ? Number(text) : text;
}
