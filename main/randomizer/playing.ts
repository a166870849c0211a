// A set-up goes into the library's one log of plays, as ids.
import type { Offer } from '#shared/calls/offers.ts';
import type { Seat } from '#shared/library/play.ts';
import type { GamePack } from '#shared/randomizer/game.ts';
import { formatCode } from '#shared/randomizer/setup/code.ts';
import { findStep, type Setup } from '#shared/randomizer/setup/setup.ts';
import { showSetup } from '#shared/randomizer/setup/shown.ts';
import { setupText } from '#shared/randomizer/setup/text.ts';
import type { Context } from '../core/context.ts';
import { markPlayed } from '../library/plays/results.ts';
import { requirePlay, updatePlay } from '../library/plays/store.ts';
import { addEntry, findEntry, setEntryColumn } from './history-store.ts';
import { linkPack } from './library-game.ts';
import { changeTable, requireSetup, tableOf } from './table.ts';

/** Marks the set-up on the table as played, once however often it is asked. Returns its entry's id. */
export async function play(context: Context, gameId: string, outcome?: 'won' | 'lost'): Promise<number> {
  const { store } = context;
  const { entryId } = await changeTable(context, gameId, (table, game) => {
    const setup = requireSetup(table);
    const entry = findEntry(store, table.entryId);
    const id = entry?.id ?? addEntry(store, gameId, setup);
    const playId = entry?.playId ?? logEntry(context, game, id, setup);
    if (outcome) {
      const seats = requirePlay(store, playId).seats.map((seat) => ({
        ...seat,
        isWinner: outcome === 'won',
      }));
      updatePlay(store, playId, { outcome, seats });
      store.touch(['plays']);
    }
    return { entryId: id };
  });
  return entryId ?? 0;
}

/** Inside a write. Returns the play's id. */
export function logEntry(context: Context, game: GamePack, entryId: number, setup: Setup): string {
  const { store } = context;
  const { owned } = tableOf(context, game).options;
  const shown = showSetup(game, setup, owned);
  const dealt = [...shown.cards, ...shown.extras.filter(({ kind }) => kind === 'pick' || kind === 'shuffle')];
  const seats = Array.from({ length: setup.players }, (_, index): Partial<Seat> => ({
    name: `Player ${index + 1}`,
    isFirst: index + 1 === setup.first,
    role: dealt
      .filter(({ seat }) => seat === index + 1)
      .map(({ title }) => title)
      .join(' + '),
  }));
  const playId = markPlayed(store, {
    gameId: linkPack(store, game),
    seats,
    scenario: shown.extras
      .filter(({ step }) => findStep(game, step)?.logs === 'scenario')
      .map(({ title }) => title)
      .join(', '),
    expansions: [...new Set(dealt.toSorted((a, b) => a.boxIndex - b.boxIndex).map(({ box }) => box))],
    setup: {
      cards: setup.cards,
      extras: [...new Set(setup.extras.map(({ id }) => id))],
      switches: shown.checklist.map(({ id }) => id),
      text: setupText(game.title, shown, formatCode(game, setup)),
    },
  });
  setEntryColumn(store, entryId, 'play_id', playId);
  store.touch(['plays']);
  return playId;
}

/** Marks the set-up as played, and asks every tool how that play can be scored. */
export async function scoreOffers(context: Context, gameId: string): Promise<Offer[]> {
  const playId = findEntry(context.store, await play(context, gameId))?.playId ?? '';
  const subject = { gameId: requirePlay(context.store, playId).gameId, playId };
  const offers = (await context.parts('offers')).flatMap((offersOf) => offersOf(context, subject));
  return offers.filter(({ purpose }) => purpose === 'score');
}
