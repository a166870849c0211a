import * as z from 'zod';
import { warning } from '#shared/core/problem.ts';
import { counted, listed } from '#shared/core/words.ts';
import { checkDeck } from '#shared/decks/legality/check.ts';
import { formatFor, legalFormats } from '#shared/decks/legality/fit.ts';
import { uncheckedIn } from '#shared/decks/legality/unchecked.ts';
import { wordViolation } from '#shared/decks/legality/wording.ts';
import { cliCommand } from '../core/cli-command.ts';
import { findNamedDeck, GAME_OPTION } from './named-deck.ts';
import { allFormats, requireFormat } from './rules-store.ts';
import { settingsOf } from './settings-store.ts';

export const checkCommand = cliCommand({
  usage: 'deck check <deck>',
  summary: 'list every rule that a deck breaks',
  options: {
    '--format <name>': 'such as movie; otherwise the deck’s own, or the one that it fits best',
    ...GAME_OPTION,
  },
  input: z.object({ deck: z.string(), format: z.string().optional(), game: z.string().optional() }),
  run: async (input, context) => {
    const { value, problems } = await findNamedDeck(context, input);
    const { id, name, deck, game } = value;
    const formats = allFormats(context.store, game);
    const format =
      input.format === undefined
        ? formatFor(deck, settingsOf(context.store, id ?? '').formatCode, formats, game)
        : requireFormat(formats, input.format);
    const violations = checkDeck(deck, format, game).map((violation) => ({
      rule: violation.rule,
      message: wordViolation(violation, format, game),
      cards: violation.cards,
    }));
    const legal = violations.length === 0;
    const legalIn = legalFormats(deck, formats, game);
    const unchecked = uncheckedIn(format, game);
    const unplaced = warning(
      'unplaced',
      `The check leaves out ${counted(deck.unplaced.length, 'unplaced line')}.`,
    );
    return {
      json: { legal, violations, format: format.code, legalIn: legalIn.map(({ code }) => code), unchecked },
      text: [
        `${name} is ${legal ? 'legal' : 'not legal'} in ${format.name}.`,
        ...violations.map(
          ({ message, cards }) => `  ${message}${cards.length > 0 ? ` (${cards.join(', ')})` : ''}`,
        ),
        ...(legalIn.length > 0
          ? [
              `Legal in: ${listed(
                legalIn.map((one) => one.name),
                legalIn.length,
              )}.`,
            ]
          : []),
        `Not checked: ${unchecked.join('; ')}.`,
      ],
      problems: deck.unplaced.length > 0 ? [...problems, unplaced] : problems,
      isNo: !legal,
    };
  },
});
