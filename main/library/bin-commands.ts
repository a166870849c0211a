import * as z from 'zod';
import { localDay } from '#shared/core/dates.ts';
import { counted } from '#shared/core/words.ts';
import { cliCommand, columns } from '../core/cli-command.ts';
import { UNWATCHED } from '../core/job.ts';
import { emptyBinJob, listBin, removeItem, restoreEntry } from './bin-actions.ts';
import { requireEntry } from './bin.ts';
import { findRemovable } from './kinds.ts';
import { resetItem } from './starter.ts';

const item = z.object({ kind: z.string(), id: z.string() });

export const commands = [
  cliCommand({
    usage: 'remove <kind> <id>',
    summary: 'move an item to the Bin',
    input: item,
    run: async ({ kind, id }, context) => {
      await removeItem(context, kind, id);
      return { json: { removed: id }, text: [`Moved ${id} to the Bin. See: sideboard bin`] };
    },
  }),

  cliCommand({
    usage: 'reset <kind> <id>',
    summary: 'make a bundled item the original again; your version goes to the Bin',
    input: item,
    run: async ({ kind, id }, context) => {
      await resetItem(context, (await findRemovable(context, kind)).kind, id);
      return { json: { reset: id }, text: [`${id} is the original again.`] };
    },
  }),

  cliCommand({
    usage: 'bin',
    summary: 'list what was removed, and what an import replaced',
    input: z.object({}),
    run: async (_input, context) => {
      const entries = await listBin(context);
      const items = entries.map(({ id, kind, itemId, title, removedAt, isVersion }) => {
        return { id, kind, itemId, title, removedAt: localDay(removedAt), replaced: isVersion };
      });
      const rows = items.map(({ id, kind, title, removedAt, replaced }) => {
        return [id, kind, title, `${replaced ? 'replaced' : 'removed'} ${removedAt}`];
      });
      return { json: { items }, text: rows.length > 0 ? columns(rows) : ['The Bin is empty.'] };
    },
  }),

  cliCommand({
    usage: 'bin restore <id>',
    summary: 'bring something back from the Bin',
    input: z.object({ id: z.string() }),
    run: async ({ id }, context) => {
      const { itemId, title } = requireEntry(context.store, id);
      await restoreEntry(context, id);
      return { json: { restored: itemId }, text: [`Restored ${title}.`] };
    },
  }),

  cliCommand({
    usage: 'bin empty',
    summary: 'delete all that is in the Bin for good, and free its space',
    input: z.object({}),
    run: async (_input, context) => {
      const deleted = await emptyBinJob.run(context, null, UNWATCHED);
      return { json: { deleted }, text: [`Deleted ${counted(deleted, 'item')}.`] };
    },
  }),
];
