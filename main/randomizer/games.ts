import type { LibraryItem } from '#shared/calls/library.ts';
import { rankLocales } from '#shared/core/locale.ts';
import { counted } from '#shared/core/words.ts';
import { assembleGame, type Game } from '#shared/randomizer/game.ts';
import type { Context } from '../core/context.ts';
import { getSetting, putSetting } from '../store/settings.ts';
import { bestFilesOfGame, gameIds, gameState, localesOfGame } from './store.ts';

const LOCALE_SETTING = 'game-locale';

export function wantedLocale({ store, locale, localeIsGiven }: Context): string {
  return localeIsGiven ? locale : (getSetting(store, LOCALE_SETTING) ?? locale);
}

export function chooseLocale({ store }: Context, locale: string): Promise<void> {
  return store.write(['games'], () => putSetting(store, LOCALE_SETTING, locale));
}

/** A game of the library in the user's language, or null if there is none with this id. */
export function loadGame(context: Context, gameId: string): Game | null {
  const { store } = context;
  if (gameState(store, gameId) !== 'present') return null;
  const [locales, wanted] = [localesOfGame(store, gameId), wantedLocale(context)];
  const game = assembleGame(bestFilesOfGame(store, gameId, rankLocales(locales, wanted)), wanted);
  return game && { ...game, locales };
}

export function loadGames(context: Context): Game[] {
  return gameIds(context.store).flatMap((id) => loadGame(context, id) ?? []);
}

export function gameItem({ id, title, expansions, cards, locales }: Game): LibraryItem {
  return {
    kind: 'games',
    id,
    title,
    detail: [counted(expansions.length, 'expansion'), counted(cards.length, 'card'), locales.join(', ')].join(
      ' · ',
    ),
    route: { tool: 'randomizer', path: [id] },
    ownWindow: false,
  };
}
