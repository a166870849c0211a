import path from 'node:path';
import * as z from 'zod';
import { cliCommand } from '../../core/cli-command.ts';
import { backUp, restore } from './backup.ts';

export const commands = [
  cliCommand({
    usage: 'backup <out>',
    summary: 'write the whole library, with its pictures, to one file',
    input: z.object({ out: z.string() }),
    run: async ({ out }, context) => {
      const written = [await backUp(context, out)];
      return { json: { written }, text: written };
    },
  }),

  cliCommand({
    usage: 'restore <file>',
    summary: 'make the library what a backup holds, after backing it up',
    mendsDamage: true,
    input: z.object({ file: z.string() }),
    run: async ({ file }, context) => {
      const restored = path.resolve(file);
      const previous = await restore(context, restored);
      return {
        json: { restored, previous },
        text: [`Restored ${restored}`, `What the library held until now is in ${previous}`],
      };
    },
  }),
];
