import * as z from 'zod';
import { cliCommand, columns } from '../core/cli-command.ts';
import { UNWATCHED } from '../core/job.ts';
import { exportAllJob } from './export-all.ts';
import { exportItem } from './export.ts';
import { importPaths } from './import.ts';
import { findItem, findShelf, itemsOn } from './shelves.ts';

export const commands = [
  cliCommand({
    usage: 'import <paths...>',
    summary: 'bring files, folders and zips into the library',
    input: z.object({ paths: z.array(z.string()) }),
    run: async ({ paths }, context) => {
      const { imported, problems } = await importPaths(context, paths);
      return {
        json: { imported: imported.map(({ kind, id, title, outcome }) => ({ kind, id, title, outcome })) },
        text: columns(imported.map(({ outcome, kind, id, title }) => [outcome, kind, id, title])),
        problems,
      };
    },
  }),

  cliCommand({
    usage: 'list <kind>',
    summary: 'list the library’s items of one kind, such as games, modules or decks',
    input: z.object({ kind: z.string() }),
    run: async ({ kind }, context) => {
      const shelf = await findShelf(context, kind);
      const items = itemsOn(context, shelf).map(({ id, title, detail }) => ({ id, title, detail }));
      const rows = items.map(({ id, title, detail }) => [id, title, detail]);
      return {
        json: { items },
        text: rows.length > 0 ? columns(rows) : [`The library has no ${shelf.kind}.`],
      };
    },
  }),

  cliCommand({
    usage: 'export <kind> <id> <out>',
    summary: 'write an item to a file, or a game or package to a folder or zip',
    options: { '--strict': 'leave out what Sideboard adds to the format' },
    input: z.object({
      kind: z.string(),
      id: z.string(),
      out: z.string(),
      strict: z.boolean().default(false),
    }),
    run: async ({ kind, id, out, strict }, context) => {
      const shelf = await findShelf(context, kind);
      findItem(context, shelf, id);
      const { written, problems } = await exportItem(context, shelf, id, out, { strict });
      return { json: { written }, text: written, problems };
    },
  }),

  cliCommand({
    usage: 'export-all <out>',
    summary: 'write everything in open formats, to a zip or a new folder',
    input: z.object({ out: z.string() }),
    run: async ({ out }, context) => {
      const { written, problems } = await exportAllJob.run(context, out, UNWATCHED);
      return { json: { written }, text: written, problems };
    },
  }),
];
