import * as z from 'zod';
import { cliCommand, columns } from '../core/cli-command.ts';
import { UNWATCHED } from '../core/job.ts';
import { exportAllJob } from './export-all.ts';
import { exportItem } from './export.ts';
import { importPaths } from './import.ts';
import { findItem, findKind, itemsOf } from './kinds.ts';

const CONFLICTS = {
  'kept-both': '(beside the one that you edited)',
  replaced: '(the one that you edited is in the Bin)',
  undecided: '',
};

export const commands = [
  cliCommand({
    usage: 'import <paths...>',
    summary: 'bring files, folders and zips into the library',
    options: { '--replace': 'replace an item that you have edited, rather than keep both' },
    input: z.object({ paths: z.array(z.string()), replace: z.boolean().default(false) }),
    run: async ({ paths, replace }, context) => {
      const onConflict = replace ? 'replace' : 'keep-both';
      const { imported, problems } = await importPaths({ ...context, onConflict }, paths);
      return {
        json: {
          imported: imported.map(({ kind, id, title, outcome, conflict }) => ({
            kind,
            id,
            title,
            outcome,
            conflict,
          })),
        },
        text: columns(
          imported.map(({ outcome, kind, id, title, conflict }) => [
            outcome,
            kind,
            id,
            title,
            conflict ? CONFLICTS[conflict] : '',
          ]),
        ),
        problems,
      };
    },
  }),

  cliCommand({
    usage: 'list <kind>',
    summary: 'list the library’s items of one kind, such as games, modules or decks',
    input: z.object({ kind: z.string() }),
    run: async ({ kind }, context) => {
      const itemKind = await findKind(context, kind);
      const items = itemsOf(context, itemKind).map(({ id, title, detail }) => ({ id, title, detail }));
      const rows = items.map(({ id, title, detail }) => [id, title, detail]);
      return {
        json: { items },
        text: rows.length > 0 ? columns(rows) : [`The library has no ${itemKind.kind}.`],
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
      const itemKind = await findKind(context, kind);
      findItem(context, itemKind, id);
      const { written, problems } = await exportItem(context, itemKind, id, out, { strict });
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
