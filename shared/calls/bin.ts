import * as z from 'zod';
import { call } from './contract.ts';

export interface BinEntry {
  /** The Bin's own. */
  id: string;
  kind: string;
  /** What it is, such as `deck`. */
  noun: string;
  itemId: string;
  title: string;
  removedAt: number;
  /** Whether it is what an import or a reset replaced, rather than something removed. */
  isVersion: boolean;
}

export const binCalls = {
  /** Last in, first. */
  'bin:list': call(z.object({})).returns<BinEntry[]>(),
  'bin:restore': call(z.object({ id: z.string() })).returns(),
  /** Deletes these entries for good, and returns how many there were. */
  'bin:empty': call(z.object({ ids: z.array(z.string()) })).returns<number>(),
};
