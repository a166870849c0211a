import type { CardIndex } from '#shared/decks/card-index.ts';
import { readCardTables } from '#shared/decks/card-tables.ts';
import { call } from '../core/bridge.ts';

let loading: Promise<CardIndex> | undefined;

/** The catalogue, fetched once for each window. */
export function loadCards(): Promise<CardIndex> {
  return (loading ??= call('decks:cards', {}).then(readCardTables));
}
