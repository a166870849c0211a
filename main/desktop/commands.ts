import * as z from 'zod';
import { cliCommand } from '../core/cli-command.ts';
import { register, unregister } from './register.ts';

export const commands = [
  cliCommand({
    usage: 'desktop add',
    summary: 'add this copy to the desktop’s menu, and open .dck files with it (Linux)',
    input: z.object({}),
    run: async () => {
      const { written, problems } = await register();
      return { json: { written }, text: written, problems };
    },
  }),

  cliCommand({
    usage: 'desktop remove',
    summary: 'take that back',
    input: z.object({}),
    run: async () => {
      const { removed, problems } = await unregister();
      return {
        json: { removed },
        text: removed.length > 0 ? removed : ['Sideboard was not added.'],
        problems,
      };
    },
  }),
];
