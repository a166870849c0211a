import path from 'node:path';
import * as z from 'zod';
import { sum } from '#shared/core/numbers.ts';
import { fileExtension, fileStem } from '#shared/core/paths.ts';
import { counted } from '#shared/core/words.ts';
import { describeCard, fullName } from '#shared/decks/card.ts';
import { CardSearch } from '#shared/decks/card-search.ts';
import { readDck, readDckAsSda } from '#shared/decks/dck/read.ts';
import { writeDck } from '#shared/decks/dck/write.ts';
import { type Deck, type DeckLine, listDeck, ZONE_NAMES } from '#shared/decks/deck.ts';
import { cliCommand, columns } from '../core/cli-command.ts';
import type { Context } from '../core/context.ts';
import { readSource, writeSafely } from '../core/files.ts';
import { fromIdOrPath } from '../core/id-or-path.ts';
import { type Found, orRefuse, refuse } from '../core/refusal.ts';
import { lotrCards } from './cards.ts';
import { findDeck, sourcesOf } from './store.ts';

interface NamedDeck {
  name: string;
  deck: Deck;
  /** The file that it was read from. */
  source: Uint8Array | undefined;
}

export const commands = [
  cliCommand({
    usage: 'cards <query...>',
    summary: 'search the Lord of the Rings TCG cards',
    input: z.object({ query: z.array(z.string()) }),
    run: ({ query }) => {
      const found = new CardSearch(lotrCards()).find(query.join(' '));
      return {
        json: { cards: found.map(({ id, title, subtitle }) => ({ id, title, subtitle })) },
        text: [
          ...columns(found.map((card) => [card.id, fullName(card), describeCard(card)])),
          counted(found.length, 'printing'),
        ],
      };
    },
  }),

  cliCommand({
    usage: 'deck show <deck>',
    summary: 'list a deck’s cards',
    options: { '--as-sda': 'show only what SdA would load' },
    input: z.object({ deck: z.string(), asSda: z.boolean().default(false) }),
    run: async (input, context) => {
      const { value, problems } = await findNamedDeck(context, input.deck);
      const deck = input.asSda ? asSdaLoads(value) : value.deck;
      const cards = listDeck(deck, lotrCards());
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
      const result = writeDck(value.deck, lotrCards(), value.source);
      await writeSafely(input.out, result.bytes);
      const written = [path.resolve(input.out)];
      return { json: { written }, text: written, problems: [...problems, ...result.problems] };
    },
  }),
];

function findNamedDeck({ store }: Context, argument: string): Promise<Found<NamedDeck>> {
  return fromIdOrPath<NamedDeck>(
    argument,
    { noun: 'deck', kind: 'decks' },
    (id) => {
      const stored = findDeck(store, id);
      return stored && { name: stored.name, deck: stored.deck, source: sourcesOf(store, id)?.latest };
    },
    async (file) => {
      const source = await readSource(file);
      const { value: deck, problems } = orRefuse(readDck(source, lotrCards()));
      return { value: { name: fileStem(file), deck, source: source.bytes }, problems };
    },
  );
}

function asSdaLoads({ name, deck, source }: NamedDeck): Deck {
  const { bytes } = writeDck(deck, lotrCards(), source);
  return orRefuse(readDckAsSda({ file: name, bytes }, lotrCards())).value;
}

function describeZones(lines: readonly DeckLine[]): string[] {
  return [...Map.groupBy(lines, ({ zone }) => zone)].flatMap(([zone, inZone]) => [
    '',
    `${ZONE_NAMES[zone]} (${sum(inZone.map(({ quantity }) => Math.max(0, quantity)))})`,
    ...columns(inZone.map(({ quantity, id, name }) => ['', quantity, (id ?? '').padEnd(7), name])),
  ]);
}
