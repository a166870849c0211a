import { handle } from '#main/core/calls.ts';
import { Refusal } from '#main/core/refusal.ts';
import { entryRequests, guestRequests } from '#shared/phones/requests.ts';
import { textOf } from '#test/support/files.ts';

const contract = { ...entryRequests, ...guestRequests };
const answer = handle(contract, Object.fromEntries(Object.keys(contract).map((name) => [name, () => name])));
const numbered = { about: 'sheets/1', number: 1 };
const CHANGES = [
  { ...numbered, kind: 'answer', seat: 1, control: 0, row: 'Fields', answer: '3+4' },
  { ...numbered, kind: 'done', seat: 1, isDone: true },
  { ...numbered, kind: 'tick', id: 'trash', isTicked: false },
];

export default {
  'a phone’s request': {
    samples: [
      ['knock', { pin: '123 456', name: 'Red' }],
      ['sit', { about: 'sheets/1', seat: 2 }],
      ['change', { changes: CHANGES }],
    ].map(([name, body]) => `${name} ${JSON.stringify(body)}`),
    run: (bytes) => {
      const [name, ...body] = textOf(bytes).split(' ');
      try {
        return { value: answer(name, JSON.parse(body.join(' '))), problems: [] };
      } catch (failure) {
        if (failure instanceof Refusal) return { value: null, problems: failure.problems };
        // The server answers this itself, before the contract is asked.
        if (failure instanceof SyntaxError) return undefined;
        throw failure;
      }
    },
  },
};
