import * as z from 'zod';
import { fullName } from '#shared/cards/card.ts';
import { LOTR } from '#shared/cards/lotr/definition.ts';
import { searchOf } from '#shared/cards/search/card-search.ts';
import { hasErrors } from '#shared/core/problem.ts';
import { counted } from '#shared/core/words.ts';
import { cliCommand, columns } from '../core/cli-command.ts';
import { Refusal } from '../core/refusal.ts';
import { loadCardGame, requireCardGameId } from './games.ts';

export const commands = [
  cliCommand({
    usage: 'cards [query...]',
    summary: 'search the cards of a game, as in: cards "culture:gondor cost<=3 -keyword:ranger"',
    options: { '--game <id>': 'one of `list card-games`; otherwise lotr' },
    input: z.object({ query: z.array(z.string()).default([]), game: z.string().default(LOTR.id) }),
    run: async (input, context) => {
      const { store } = context;
      const game = loadCardGame(store, requireCardGameId(store, input.game));
      const query = input.query.join(' ');
      const [holdings] = /owned/i.test(query) ? await context.parts('holdings') : [];
      const { cards, problems, suggestions } = searchOf(game).find(query, {
        owned: holdings?.counts(context, undefined, game.id) ?? {},
      });
      if (hasErrors(problems)) throw new Refusal(problems);
      const { fields } = game.definition;
      return {
        json: {
          cards: cards.map((card) => ({
            id: card.id,
            title: card.title,
            subtitle: card.subtitle,
            set: card.set,
            fields: Object.fromEntries(fields.map((field) => [field.label, game.cell(card, field)])),
          })),
          suggestions,
        },
        text: [
          ...columns(cards.map((card) => [game.label(card), fullName(card), game.describe(card)])),
          counted(cards.length, 'printing'),
          ...suggestions.map((suggestion) => `Did you mean: ${suggestion}`),
        ],
        problems,
      };
    },
  }),
];
