import * as z from 'zod';
import { counted } from '#shared/core/words.ts';
import { describeCard, fullName } from '#shared/decks/card.ts';
import { CardSearch } from '#shared/decks/card-search.ts';
import { cliCommand, columns } from '../core/cli-command.ts';
import { lotrCards } from './cards.ts';

export const commands = [
  cliCommand({
    usage: 'cards <query...>',
    summary: 'search the Lord of the Rings TCG cards',
    input: z.object({ query: z.array(z.string()) }),
    run: ({ query }, context) => {
      const found = new CardSearch(lotrCards(context.store)).find(query.join(' '));
      return {
        json: { cards: found.map(({ id, title, subtitle }) => ({ id, title, subtitle })) },
        text: [
          ...columns(found.map((card) => [card.id, fullName(card), describeCard(card)])),
          counted(found.length, 'printing'),
        ],
      };
    },
  }),
];
