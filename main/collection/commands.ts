import path from 'node:path';
import * as z from 'zod';
import { describeImport } from '#shared/collection/import-words.ts';
import { cliCommand } from '../core/cli-command.ts';
import { writeSafely } from '../core/files.ts';
import { collectionCalled } from './store.ts';

const name = z.string().trim().min(1, 'must not be empty').optional();

export const commands = [
  cliCommand({
    usage: 'collection import <file>',
    summary: 'add the cards in a CSV file to a collection',
    options: {
      '--name <name>': 'the collection, which is made if need be (default: the default collection)',
      '--catalogue <id>': 'a new collection’s game: lotr, a game’s id, or “new” to make one from the file',
      '--replace': 'replace what the collection holds',
    },
    input: z.object({
      file: z.string(),
      name,
      catalogue: z.string().optional(),
      replace: z.boolean().default(false),
    }),
    run: async ({ file, ...options }, context) => {
      const { importNamed } = await import('./import-file.ts');
      const { collection, ...totals } = await importNamed(context, file, options);
      const { copies, cards, wanted, typed, added, problems } = totals;
      return {
        json: { collection, copies, cards, wanted, typed, added },
        text: [
          `${options.replace ? 'Filled' : 'Added to'} ${collection.name}: ${describeImport(totals, 'add')}.`,
        ],
        problems,
      };
    },
  }),

  cliCommand({
    usage: 'collection export <out>',
    summary: 'write a collection and its want list as CSV',
    options: { '--name <name>': 'the collection (default: the default collection)' },
    input: z.object({ out: z.string(), name }),
    run: async (input, { store }) => {
      const { toCsv } = await import('./shelf.ts');
      await writeSafely(input.out, toCsv(store, collectionCalled(store, input.name).id));
      const written = [path.resolve(input.out)];
      return { json: { written }, text: written };
    },
  }),
];
