import * as z from 'zod';
import { warning } from '#shared/core/problem.ts';
import { counted, listed } from '#shared/core/words.ts';
import { checkDeck } from '#shared/decks/legality/check.ts';
import { formatFor, legalFormats } from '#shared/decks/legality/fit.ts';
import { cliCommand } from '../core/cli-command.ts';
import { lotrCards } from './cards.ts';
import { requireFormat } from './insight/named-format.ts';
import { settingsOf } from './insight/store.ts';
import { findNamedDeck } from './named-deck.ts';

export const commands = [
  cliCommand({
    usage: 'deck check <deck>',
    summary: 'list every rule that a deck breaks',
    options: { '--format <code>': 'such as movie; otherwise the deck’s own, or the one that it fits best' },
    input: z.object({ deck: z.string(), format: z.string().optional() }),
    run: async (input, context) => {
      const { store } = context;
      const asked = input.format === undefined ? undefined : requireFormat(input.format);
      const { value, problems } = await findNamedDeck(context, input.deck);
      const [{ name, deck }, cards] = [value, lotrCards(store)];
      const format = asked ?? formatFor(deck, settingsOf(store, input.deck).formatCode, cards);
      const violations = checkDeck(deck, format, cards);
      const legal = violations.length === 0;
      const legalIn = legalFormats(deck, cards);
      const unplaced = warning(
        'unplaced',
        `The check leaves out ${counted(deck.unplaced.length, 'unplaced line')}.`,
      );
      return {
        json: { legal, violations, format: format.code, legalIn: legalIn.map(({ code }) => code) },
        text: [
          `${name} is ${legal ? 'legal' : 'not legal'} in ${format.name}.`,
          ...violations.map(
            ({ message, cards: ids }) => `  ${message}${ids.length > 0 ? ` (${ids.join(', ')})` : ''}`,
          ),
          ...(legalIn.length > 0
            ? [
                `Legal in: ${listed(
                  legalIn.map((one) => one.name),
                  legalIn.length,
                )}.`,
              ]
            : []),
        ],
        problems: deck.unplaced.length > 0 ? [...problems, unplaced] : problems,
        isNo: !legal,
      };
    },
  }),
];
