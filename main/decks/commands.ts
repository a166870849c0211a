import path from 'node:path';
import * as z from 'zod';
import { fullName } from '#shared/cards/card.ts';
import type { CardGame } from '#shared/cards/card-game.ts';
import { isLotr } from '#shared/cards/lotr/game.ts';
import { fileExtension } from '#shared/core/paths.ts';
import { readDckAsSda } from '#shared/decks/dck/read.ts';
import { copiesIn, type Deck, type DeckLine, listDeck } from '#shared/decks/deck.ts';
import { TARGET_IDS, targetOfExtension } from '#shared/decks/files/targets.ts';
import { zoneOf, zoneWord } from '#shared/decks/layout.ts';
import { missingCards, spareCopies } from '#shared/decks/missing.ts';
import { cliCommand, columns } from '../core/cli-command.ts';
import { writeSafely } from '../core/files.ts';
import { orRefuse, refuse } from '../core/refusal.ts';
import { checkCommand } from './check-command.ts';
import { checkFile } from './deck-file.ts';
import { writeDeck } from './files.ts';
import { heldByBuiltDecks } from './list/store.ts';
import { findNamedDeck, type FoundDeck, GAME_OPTION } from './named-deck.ts';

const TARGETS = TARGET_IDS.join(', ');
const named = z.object({ deck: z.string(), game: z.string().optional() });

export const commands = [
  checkCommand,

  cliCommand({
    usage: 'deck show <deck>',
    summary: 'list a deck’s cards',
    options: { '--as-sda': 'show only what SdA would load', ...GAME_OPTION },
    input: named.extend({ asSda: z.boolean().default(false) }),
    run: async (input, context) => {
      const { value, problems } = await findNamedDeck(context, input);
      const { name, game } = value;
      const deck = input.asSda ? asSdaLoads(value) : value.deck;
      const lines = listDeck(deck, game);
      const cards = lines.map((line) => ({ ...line, zone: zoneWord(game, line.zone) }));
      return {
        json: { name, notes: deck.notes, cards, game: game.id },
        text: [name, ...describeZones(lines, game), ...(deck.notes.trim() ? ['', 'Notes', deck.notes] : [])],
        problems,
      };
    },
  }),

  cliCommand({
    usage: 'deck convert <deck> <out>',
    summary: 'write a deck to a file in any format',
    options: { '--to <format>': `${TARGETS}; otherwise the extension of <out> decides`, ...GAME_OPTION },
    input: named.extend({ out: z.string(), to: z.enum(TARGET_IDS, `must be one of ${TARGETS}`).optional() }),
    run: async ({ out, to, ...input }, context) => {
      const unknown = `The extension “${fileExtension(out)}” names no format. Give --to with one of ${TARGETS}.`;
      const target = to ?? targetOfExtension(fileExtension(out)) ?? refuse('usage', unknown);
      const { value, problems } = await findNamedDeck(context, input);
      const result = writeDeck(value, target, value.game, value.source);
      await writeSafely(out, result.bytes);
      // It may have been written onto the deck's own file.
      if (value.id !== null) await checkFile(context.store, value.id);
      const written = [path.resolve(out)];
      return { json: { written }, text: written, problems: [...problems, ...result.problems] };
    },
  }),

  cliCommand({
    usage: 'deck missing <deck>',
    summary: 'list the cards of a deck that a collection lacks',
    options: {
      '--name <name>': 'the collection, if not the first of the deck’s game',
      '--without-built': 'leave out copies that other decks marked as built are using',
      ...GAME_OPTION,
    },
    input: named.extend({ name: z.string().optional(), withoutBuilt: z.boolean().default(false) }),
    run: async ({ name, withoutBuilt, ...input }, context) => {
      const { value, problems } = await findNamedDeck(context, input);
      const { id, deck, game } = value;
      const owned = (await context.parts('holdings'))[0]?.counts(context, name, game.id) ?? {};
      const held = withoutBuilt ? heldByBuiltDecks(context.store, game.id, id) : {};
      const missing = missingCards(deck, spareCopies(owned, held, game), game);
      const rows = missing.map(({ card, need, have }) => [
        need - have,
        game.label(card),
        fullName(card),
        `have ${have} of ${need}`,
      ]);
      return {
        json: {
          missing: missing.map(({ card, need, have }) => ({ id: card.id, name: fullName(card), need, have })),
        },
        text: rows.length > 0 ? columns(rows) : ['Nothing is missing.'],
        problems,
      };
    },
  }),
];

function asSdaLoads(found: FoundDeck): Deck {
  const { game, name, source } = found;
  if (!isLotr(game)) return refuse('not-for-game', 'SdA loads only Lord of the Rings decks.');
  return orRefuse(readDckAsSda({ file: name, bytes: writeDeck(found, 'dck', game, source).bytes }, game))
    .value;
}

function describeZones(lines: readonly DeckLine[], game: CardGame): string[] {
  const labelOf = (id = ''): string => {
    const card = game.get(id);
    return (card ? game.label(card) : id).padEnd(7);
  };
  return [...Map.groupBy(lines, ({ zone }) => zone)].flatMap(([zone, inZone]) => [
    '',
    `${zoneOf(game, zone).label} (${copiesIn(inZone)})`,
    ...columns(inZone.map(({ quantity, id, name }) => ['', quantity, labelOf(id), name])),
  ]);
}
