import * as z from 'zod';
import { call } from './contract.ts';
import { TOOLS } from './routes.ts';

const route = z.object({ tool: z.enum(TOOLS), path: z.array(z.string()) });

export const shellCalls = {
  /** The page is listening, so main can send the events that it has held back. */
  'shell:ready': call(z.object({})).returns(),
  'shell:show': call(z.object({ route, ownWindow: z.boolean() })).returns(),
  /** The home window says where it is, to start there next time. */
  'shell:navigated': call(z.object({ route })).returns(),
  /** The commands that this window can carry out now, for enabling the menus. */
  'shell:commands': call(z.object({ ids: z.array(z.string()) })).returns(),
  'shell:copy-text': call(z.object({ text: z.string() })).returns(),
  'shell:clipboard-text': call(z.object({})).returns<string>(),
  'shell:full-screen': call(z.object({ on: z.boolean() })).returns(),
  'shell:cancel-job': call(z.object({ id: z.int() })).returns(),
};
