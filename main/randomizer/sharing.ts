// Set-ups that leave the table as text, and come back as a code, a link or a list of names.
import type { SharedSetup } from '#shared/calls/randomizer.ts';
import { grouped, listed } from '#shared/core/words.ts';
import { nameKey } from '#shared/randomizer/card-names.ts';
import type { GamePack } from '#shared/randomizer/game.ts';
import {
  KINGDOM_GAME,
  kingdomLink,
  onlineList,
  readKingdomLink,
} from '#shared/randomizer/kingdom-creator.ts';
import { LONGEST_LIST, readCardList } from '#shared/randomizer/setup/card-list.ts';
import { formatCode, parseCode } from '#shared/randomizer/setup/code.ts';
import { reseat, settle } from '#shared/randomizer/setup/deal.ts';
import { setupFromNames } from '#shared/randomizer/setup/named-cards.ts';
import { MAIN_PILE, type Setup } from '#shared/randomizer/setup/setup.ts';
import { showSetup } from '#shared/randomizer/setup/shown.ts';
import { setupText } from '#shared/randomizer/setup/text.ts';
import type { Context } from '../core/context.ts';
import { refuse } from '../core/refusal.ts';
import { inEnglish, translationsOf } from './card-names.ts';
import { dealerFor } from './plan.ts';
import { gameIds } from './store.ts';
import { changeTable, laidOut, requireGame, requireSetup, tableOf, type TableState } from './table.ts';

export function share(context: Context, gameId: string): SharedSetup {
  const game = requireGame(context, gameId);
  const table = tableOf(context, game);
  const setup = requireSetup(table);
  const code = formatCode(game, setup);
  const text = setupText(game.title, showSetup(game, setup, table.options.owned), code);
  if (gameId !== KINGDOM_GAME) return { code, text };
  const english = inEnglish(context.store, game).game;
  return { code, text, online: { list: onlineList(english, setup), link: kingdomLink(english, setup) } };
}

/** A code may be for another game. Returns the id of the game whose table it went to. */
export async function openText(context: Context, gameId: string, text: string): Promise<string> {
  if (text.length > LONGEST_LIST)
    refuse('limit', `A set-up has at most ${grouped(LONGEST_LIST)} characters.`);
  for (const id of new Set([gameId, ...gameIds(context.store)])) {
    const setup = parseCode(requireGame(context, id), text);
    if (!setup) continue;
    await changeTable(context, id, (table) => laidOut(table, setup));
    return id;
  }
  const id = readKingdomLink(text) ? KINGDOM_GAME : gameId;
  await changeTable(context, id, (table, game) => {
    const named = fromNames(context, game, text, table);
    const players = playersFor(game, named) ?? named.players;
    return completed(context, { ...table, options: { ...table.options, players } }, game, {
      ...named,
      players,
    });
  });
  return id;
}

/** Where each player gets cards of the selection, a list says how many play. */
function playersFor({ playbook: { each, players } }: GamePack, { cards }: Setup): number | undefined {
  return each && Math.max(players.min, Math.min(players.max, Math.ceil(cards.length / each)));
}

/** The changes that lay out a set-up for tonight's players, with whatever its cards call for and it does not name. */
export function completed(
  context: Context,
  table: TableState,
  game: GamePack,
  named: Setup,
): Partial<TableState> {
  const dealer = dealerFor(context, game, { ...table, setup: null });
  const whole = settle({ ...dealer, players: named.players }, named, MAIN_PILE);
  return laidOut(table, reseat(dealer, whole));
}

/** A word may be one card in German and another in Dutch, so the list is read in the language that fits it best. */
function fromNames(context: Context, game: GamePack, text: string, { options }: TableState): Setup {
  const link = readKingdomLink(text);
  const translations = link ? [inEnglish(context.store, game)] : translationsOf(context.store, game);
  const readings = translations.map(({ game: translated, find }) => {
    const names =
      link ??
      readCardList(text.replace(/^Code:.*/im, ''), find).filter(
        ({ name }, at) => at > 0 || nameKey(name) !== nameKey(game.title),
      );
    const titles = new Set([...translated.cards, ...translated.extras].map(({ title }) => nameKey(title)));
    const fit = names.filter(({ name }) => titles.has(nameKey(name))).length;
    return { ...setupFromNames(translated, find, names, options.players), fit };
  });
  const [best] = readings.sort((a, b) => b.fit - a.fit);
  if (!best?.setup.cards.length) {
    return refuse(
      'bad-code',
      `This names no card of ${game.title}. If it is a code, it is mistyped, or was made with a game or expansions that differ from yours.`,
    );
  }
  if (best.unknown.length > 0)
    refuse(
      'not-found',
      `${game.title} has no card called ${listed(best.unknown.map((name) => `“${name.slice(0, 60)}”`))}.`,
    );
  return best.setup;
}
