// Set-ups that are kept under a name: the user's own, and those of KingdomCreator's files.
import type { NamedSetup } from '#shared/calls/randomizer.ts';
import { compareText } from '#shared/core/words.ts';
import { available } from '#shared/randomizer/draw.ts';
import { NAMED_SETUP_KIND } from '#shared/randomizer/kinds.ts';
import { requestOf } from '#shared/randomizer/options.ts';
import { cardsOf, extrasInPlay, type Setup } from '#shared/randomizer/setup/setup.ts';
import { boxOf } from '#shared/randomizer/sort.ts';
import type { Context } from '../core/context.ts';
import { refuse } from '../core/refusal.ts';
import { notInBin } from '../library/bin.ts';
import type { Store } from '../store/store.ts';
import { completed } from './sharing.ts';
import { changeTable, requireGame, requireSetup, tableOf, whatIsLeftOf } from './table.ts';

const IS_PRESENT = notInBin(NAMED_SETUP_KIND, 'CAST(id AS TEXT)');

function storedSetups(store: Store, gameId: string): { id: string; name: string; setup: Setup }[] {
  const sql = `SELECT CAST(id AS TEXT) AS id, name, setup FROM named_setups WHERE game_id = ? AND ${IS_PRESENT}`;
  return store
    .all<{ id: string; name: string; setup: string }>(sql, gameId)
    .map((row) => ({ ...row, setup: JSON.parse(row.setup) as Setup }));
}

/** Inside a write. False if the game has this very set-up under this name. */
export function addNamedSetup(store: Store, gameId: string, name: string, setup: Setup): boolean {
  const sql = `INSERT INTO named_setups (game_id, name, setup) SELECT :gameId, :name, :setup WHERE NOT EXISTS (
    SELECT 1 FROM named_setups WHERE game_id = :gameId AND name = :name AND ${IS_PRESENT}
      AND setup -> 'cards' = :setup -> 'cards' AND setup -> 'extras' = :setup -> 'extras')`;
  return store.run(sql, { gameId, name, setup: JSON.stringify(setup) }).changes > 0;
}

export function nameSetup(context: Context, gameId: string, name: string): Promise<void> {
  const title = name.trim() || refuse('no-title', 'Give the set-up a name.');
  return context.store.write(['draws'], () => {
    addNamedSetup(context.store, gameId, title, requireSetup(tableOf(context, requireGame(context, gameId))));
  });
}

export function namedSetupsOf(context: Context, gameId: string): NamedSetup[] {
  const game = requireGame(context, gameId);
  const { options } = tableOf(context, game);
  const request = requestOf(game, { ...options, resting: [], banned: [] });
  const owned = new Set(available([...game.cards, ...game.extras], request));
  const titleOfBox = new Map(game.expansions.map(({ id, title }) => [id, title]));
  return storedSetups(context.store, gameId)
    .map(({ id, name, setup }) => {
      const cards = cardsOf(game, setup.cards);
      const extras = cardsOf(game, extrasInPlay(game, setup));
      const lacking = [...cards, ...extras].filter((card) => !owned.has(card));
      return {
        id,
        name,
        cards: cards.map(({ title }) => title).sort(compareText),
        extras: extras.map(({ title }) => title),
        lacks: [...new Set(lacking.map((card) => titleOfBox.get(boxOf(card, [], options.owned)) ?? ''))],
      };
    })
    .sort((a, b) => compareText(a.name, b.name));
}

export async function openNamedSetup(context: Context, gameId: string, setupId: string): Promise<void> {
  await changeTable(context, gameId, (table, game) => {
    const stored = storedSetups(context.store, gameId).find(({ id }) => id === setupId);
    const setup = stored && whatIsLeftOf(game, stored.setup, table.options);
    if (!setup) return refuse('not-found', 'This set-up, or all of its cards, are no longer in the library.');
    return completed(context, table, game, setup);
  });
}
