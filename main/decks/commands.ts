import path from 'node:path';
import * as z from 'zod';
import { sum } from '#shared/core/numbers.ts';
import { fileExtension } from '#shared/core/paths.ts';
import { readDckAsSda } from '#shared/decks/dck/read.ts';
import { writeDck } from '#shared/decks/dck/write.ts';
import { type Deck, type DeckLine, listDeck, ZONE_NAMES } from '#shared/decks/deck.ts';
import { cliCommand, columns } from '../core/cli-command.ts';
import type { Context } from '../core/context.ts';
import { writeSafely } from '../core/files.ts';
import { orRefuse, refuse } from '../core/refusal.ts';
import { lotrCards } from './cards.ts';
import { findNamedDeck, type NamedDeck } from './named-deck.ts';

export const commands = [
  cliCommand({
    usage: 'deck show <deck>',
    summary: 'list a deck’s cards',
    options: { '--as-sda': 'show only what SdA would load' },
    input: z.object({ deck: z.string(), asSda: z.boolean().default(false) }),
    run: async (input, context) => {
      const { value, problems } = await findNamedDeck(context, input.deck);
      const deck = input.asSda ? asSdaLoads(context, value) : value.deck;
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
    summary: 'write a deck to a file',
    options: { '--to <format>': 'dck; otherwise the extension of <out> decides' },
    input: z.object({ deck: z.string(), out: z.string(), to: z.string().optional() }),
    run: async (input, context) => {
      const format = input.to ?? fileExtension(input.out);
      if (format !== 'dck')
        refuse('usage', `Decks cannot be written as “${format}”. End the name in .dck, or give --to dck.`);
      const { value, problems } = await findNamedDeck(context, input.deck);
      const result = writeDck(value.deck, lotrCards(context.store), value.source);
      await writeSafely(input.out, result.bytes);
      const written = [path.resolve(input.out)];
      return { json: { written }, text: written, problems: [...problems, ...result.problems] };
    },
  }),
];

function asSdaLoads(context: Context, { name, deck, source }: NamedDeck): Deck {
  const { bytes } = writeDck(deck, lotrCards(context.store), source);
  return orRefuse(readDckAsSda({ file: name, bytes }, lotrCards(context.store))).value;
}

function describeZones(lines: readonly DeckLine[]): string[] {
  return [...Map.groupBy(lines, ({ zone }) => zone)].flatMap(([zone, inZone]) => [
    '',
    `${ZONE_NAMES[zone]} (${sum(inZone.map(({ quantity }) => Math.max(0, quantity)))})`,
    ...columns(inZone.map(({ quantity, id, name }) => ['', quantity, (id ?? '').padEnd(7), name])),
  ]);
}
