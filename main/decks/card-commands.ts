import * as z from 'zod';
import { hasErrors, warning } from '#shared/core/problem.ts';
import { counted, listed } from '#shared/core/words.ts';
import { describeCard, fullName } from '#shared/decks/card.ts';
import { checkDeck } from '#shared/decks/legality/check.ts';
import { formatFor, legalFormats } from '#shared/decks/legality/fit.ts';
import { CardSearch } from '#shared/decks/search/card-search.ts';
import { cliCommand, columns } from '../core/cli-command.ts';
import { Refusal } from '../core/refusal.ts';
import { textsIn } from './card-text/list-store.ts';
import { lotrCards } from './cards.ts';
import { requireFormat } from './insight/named-format.ts';
import { settingsOf } from './insight/store.ts';
import { findNamedDeck } from './named-deck.ts';

export const commands = [
  cliCommand({
    usage: 'cards <query...>',
    summary: 'search the Lord of the Rings TCG cards, as in: cards "culture:gondor cost<=3 -keyword:ranger"',
    input: z.object({ query: z.array(z.string()) }),
    run: async ({ query }, context) => {
      const { store } = context;
      const owned = (await context.parts('holdings'))[0]?.counts(context) ?? {};
      const search = new CardSearch(lotrCards(store), new Map(textsIn(store)));
      const { cards, problems, suggestions } = search.find(query.join(' '), { owned });
      if (hasErrors(problems)) throw new Refusal(problems);
      return {
        json: { cards: cards.map(({ id, title, subtitle }) => ({ id, title, subtitle })), suggestions },
        text: [
          ...columns(cards.map((card) => [card.id, fullName(card), describeCard(card)])),
          counted(cards.length, 'printing'),
          ...suggestions.map((suggestion) => `Did you mean: ${suggestion}`),
        ],
        problems,
      };
    },
  }),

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
