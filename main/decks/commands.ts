import path from 'node:path';
import * as z from 'zod';
import { sum } from '#shared/core/numbers.ts';
import { fileExtension } from '#shared/core/paths.ts';
import { fullName } from '#shared/decks/card.ts';
import type { CardIndex } from '#shared/decks/card-index.ts';
import { readDckAsSda } from '#shared/decks/dck/read.ts';
import { type Deck, type DeckLine, listDeck, ZONE_NAMES } from '#shared/decks/deck.ts';
import { TARGET_IDS, targetOfExtension } from '#shared/decks/files/targets.ts';
import { writeDeckFile } from '#shared/decks/files/write.ts';
import { missingCards, spareCopies } from '#shared/decks/missing.ts';
import { cliCommand, columns } from '../core/cli-command.ts';
import { writeSafely } from '../core/files.ts';
import { orRefuse, refuse } from '../core/refusal.ts';
import { lotrCards } from './cards.ts';
import { findNamedDeck, type FoundDeck } from './named-deck.ts';
import { heldByBuiltDecks } from './shelf/store.ts';

const TARGETS = TARGET_IDS.join(', ');

export const commands = [
  cliCommand({
    usage: 'deck show <deck>',
    summary: 'list a deck’s cards',
    options: { '--as-sda': 'show only what SdA would load' },
    input: z.object({ deck: z.string(), asSda: z.boolean().default(false) }),
    run: async (input, context) => {
      const { value, problems } = await findNamedDeck(context, input.deck);
      const deck = input.asSda ? asSdaLoads(value, lotrCards(context.store)) : value.deck;
      const cards = listDeck(deck, lotrCards(context.store));
      return {
        json: { name: value.name, notes: deck.notes, cards },
        text: [value.name, ...describeZones(cards), ...(deck.notes.trim() ? ['', 'Notes', deck.notes] : [])],
        problems,
      };
    },
  }),

  cliCommand({
    usage: 'deck convert <deck> <out>',
    summary: 'write a deck to a file in any format',
    options: { '--to <format>': `${TARGETS}; otherwise the extension of <out> decides` },
    input: z.object({
      deck: z.string(),
      out: z.string(),
      to: z.enum(TARGET_IDS, `must be one of ${TARGETS}`).optional(),
    }),
    run: async ({ deck, out, to }, context) => {
      const unknown = `The extension “${fileExtension(out)}” names no format. Give --to with one of ${TARGETS}.`;
      const target = to ?? targetOfExtension(fileExtension(out)) ?? refuse('usage', unknown);
      const { value, problems } = await findNamedDeck(context, deck);
      const result = writeDeckFile(value, target, lotrCards(context.store), value.source);
      await writeSafely(out, result.bytes);
      const written = [path.resolve(out)];
      return { json: { written }, text: written, problems: [...problems, ...result.problems] };
    },
  }),

  cliCommand({
    usage: 'deck missing <deck>',
    summary: 'list the cards of a deck that a collection lacks',
    options: {
      '--name <name>': 'the collection, if not the default one',
      '--without-built': 'leave out copies that other decks marked as built are using',
    },
    input: z.object({
      deck: z.string(),
      name: z.string().optional(),
      withoutBuilt: z.boolean().default(false),
    }),
    run: async ({ deck, name, withoutBuilt }, context) => {
      const { value, problems } = await findNamedDeck(context, deck);
      const cards = lotrCards(context.store);
      const owned = (await context.parts('holdings'))[0]?.counts(context, name) ?? {};
      const held = withoutBuilt ? heldByBuiltDecks(context.store, value.id) : {};
      const missing = missingCards(value.deck, spareCopies(owned, held, cards), cards);
      const rows = missing.map(({ card, need, have }) => [
        need - have,
        card.id,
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

function asSdaLoads(found: FoundDeck, cards: CardIndex): Deck {
  const { bytes } = writeDeckFile(found, 'dck', cards, found.source);
  return orRefuse(readDckAsSda({ file: found.name, bytes }, cards)).value;
}

function describeZones(lines: readonly DeckLine[]): string[] {
  return [...Map.groupBy(lines, ({ zone }) => zone)].flatMap(([zone, inZone]) => [
    '',
    `${ZONE_NAMES[zone]} (${sum(inZone.map(({ quantity }) => Math.max(0, quantity)))})`,
    ...columns(inZone.map(({ quantity, id, name }) => ['', quantity, (id ?? '').padEnd(7), name])),
  ]);
}
