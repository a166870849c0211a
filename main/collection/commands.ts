import path from 'node:path';
import * as z from 'zod';
import { describeImport, describeMove } from '#shared/collection/import-words.ts';
import type { Amounts } from '#shared/collection/price.ts';
import { cliCommand } from '../core/cli-command.ts';
import { writeSafely } from '../core/files.ts';
import { UNWATCHED } from '../core/job.ts';
import { collectionCalled } from './store.ts';

const name = z.string().trim().min(1, 'must not be empty').optional();

export const commands = [
  cliCommand({
    usage: 'collection import <file>',
    summary: 'add the cards in a CSV file to a collection',
    options: {
      '--name <name>': 'the collection, which is made if need be (default: the default collection)',
      '--catalogue <id>':
        'a new collection’s game: lotr, another card game’s or game’s id, or “new” to make one from the file',
      '--replace': 'replace what the collection holds',
      '--foils-included': 'the count includes the foils that a column beside it counts',
      '--one-each': 'own one of each card of a file that only lists cards',
    },
    input: z.object({
      file: z.string(),
      name,
      catalogue: z.string().optional(),
      replace: z.boolean().default(false),
      foilsIncluded: z.boolean().default(false),
      oneEach: z.boolean().default(false),
    }),
    run: async ({ file, ...options }, context) => {
      const { importNamed } = await import('./import-named.ts');
      const { collection, ...totals } = await importNamed(context, file, options);
      const { copies, cards, foils, wanted, forTrade, typed, added, problems } = totals;
      return {
        json: {
          collection,
          copies,
          cards,
          foils,
          wanted,
          forTrade,
          paid: inUnits(totals.paid),
          typed,
          added,
        },
        text: [
          `${options.replace ? 'Filled' : 'Added to'} ${collection.name}: ${describeImport(totals, 'add')}.`,
        ],
        problems,
      };
    },
  }),

  cliCommand({
    usage: 'collection move <catalogue>',
    summary: 'move a collection onto another catalogue, such as a card game that you have imported',
    options: { '--name <name>': 'the collection (default: the default collection)' },
    input: z.object({ catalogue: z.string(), name }),
    run: async (input, context) => {
      const { moveJob } = await import('./move.ts');
      const { id } = collectionCalled(context.store, input.name);
      const totals = await moveJob.run(
        context,
        { collectionId: id, catalogueId: input.catalogue, isTrial: false },
        UNWATCHED,
      );
      const { matched, typed } = totals;
      return {
        json: { collection: collectionCalled(context.store, id), matched, typed },
        text: [describeMove(totals)],
      };
    },
  }),

  cliCommand({
    usage: 'collection export <out>',
    summary: 'write a collection and its want list as CSV',
    options: { '--name <name>': 'the collection (default: the default collection)' },
    input: z.object({ out: z.string(), name }),
    run: async (input, { store }) => {
      const { toCsv } = await import('./item-kind.ts');
      await writeSafely(input.out, toCsv(store, collectionCalled(store, input.name).id));
      const written = [path.resolve(input.out)];
      return { json: { written }, text: written };
    },
  }),
];

function inUnits(amounts: Amounts): { currency: string | null; amount: number }[] {
  return Object.entries(amounts).map(([currency, hundredths]) => ({
    currency: currency || null,
    amount: hundredths / 100,
  }));
}
