import type { SentGame } from '#shared/calls/cards.ts';
import type { CardGame } from '#shared/cards/card-game.ts';
import type { Column } from '#shared/cards/column.ts';
import type { GameDefinition } from '#shared/cards/definition.ts';
import { EMPTY_COLUMN, openGame, type Printings } from '#shared/cards/game-data.ts';
import { readCardTables } from '#shared/cards/lotr/tables.ts';
import { call } from '../core/bridge.ts';

const loaded = new Map<string, { edition: string; game: CardGame }>();
const loading = new Map<string, Promise<unknown>>();

/** Asks main each time, but fetches and reads each edition only once. It follows the topic `card-games`. */
export function loadCardGame(gameId: string): Promise<CardGame> {
  const load = async (): Promise<CardGame> => {
    const sent = await call('cards:game', { gameId, have: loaded.get(gameId)?.edition });
    if (sent) loaded.set(gameId, { edition: sent.edition, game: readGame(sent) });
    const latest = loaded.get(gameId);
    if (!latest) throw new Error('Main sent no first edition');
    return latest.game;
  };
  // One at a time, so that two parts of a screen do not both fetch it.
  const game = (loading.get(gameId) ?? Promise.resolve()).then(load, load);
  loading.set(gameId, game);
  return game;
}

function readGame(sent: SentGame): CardGame {
  if ('lotr' in sent) return readCardTables(sent.lotr);
  const columns = new Map<string, string | Column>(sent.columns);
  return openGame(
    JSON.parse(sent.definition) as GameDefinition,
    JSON.parse(sent.printings) as Printings,
    columnReader(columns),
  );
}

/** Reads each column when it is first needed, and then lets go of its JSON. */
function columnReader(columns: Map<string, string | Column>): (field: { key: string }) => Column {
  return ({ key }) => {
    const held = columns.get(key) ?? EMPTY_COLUMN;
    const column = typeof held === 'string' ? (JSON.parse(held) as Column) : held;
    columns.set(key, column);
    return column;
  };
}
