import * as z from 'zod';
import type { Catalogue } from '../core/catalogue.ts';
import { call } from './contract.ts';

export type CollectionTopic = 'collections';

export const collectionCalls = {
  'collection:catalogue': call(z.object({})).returns<Catalogue>(),
  /** Copies owned, by card id. Cards that are not owned are absent. */
  'collection:counts': call(z.object({ collectionId: z.string().optional() })).returns<
    Partial<Record<string, number>>
  >(),
  'collection:set-count': call(z.object({ cardId: z.string(), count: z.int().min(0).max(99_999) })).returns(),
  'collection:list': call(z.object({})).returns<{ id: string; name: string; catalogueId: string }[]>(),
  /** Makes sure that the default collection's want list has at least these copies, beyond those owned. */
  'collection:want': call(
    z.object({ cards: z.array(z.object({ cardId: z.string(), count: z.int().min(1) })) }),
  ).returns(),
};
