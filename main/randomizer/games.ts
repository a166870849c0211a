import type { LibraryItem } from '#shared/calls/library.ts';
import { rankLocales } from '#shared/core/locale.ts';
import { counted } from '#shared/core/words.ts';
import { assembleGame, type GamePack } from '#shared/randomizer/game.ts';
import { PACK_KIND } from '#shared/randomizer/kinds.ts';
import type { Context } from '../core/context.ts';
import { getSetting, putSetting } from '../store/settings.ts';
import type { Store } from '../store/store.ts';
import { bestFilesOfGame, gameIds, localesOfGame, rowOfGame, setGameColumn, titlesOfGames } from './store.ts';

/** For the games that have no language of their own. */
const LOCALE_SETTING = 'game-locale';

const parsed = new WeakMap<Store, Map<string, { version: string; game: GamePack | null }>>();

export function wantedLocale({ store, locale, localeIsGiven }: Context, gameId = ''): string {
  return localeIsGiven
    ? locale
    : (rowOfGame(store, gameId)?.locale ?? getSetting(store, LOCALE_SETTING) ?? locale);
}

export function chooseLocale({ store }: Context, locale: string, gameId?: string): Promise<void> {
  return store.write(['randomizer-games'], () => {
    if (gameId === undefined) putSetting(store, LOCALE_SETTING, locale);
    else setGameColumn(store, gameId, 'locale', locale);
  });
}

/** A game of the library in the user's language, or null if there is none with this id. Do not change it: it is kept. */
export function loadGame(context: Context, gameId: string): GamePack | null {
  const { store } = context;
  const stamp = rowOfGame(store, gameId)?.stamp;
  if (stamp === undefined) return null;
  const wanted = wantedLocale(context, gameId);
  const version = `${stamp} ${wanted}`;
  const games = parsed.get(store) ?? new Map<string, { version: string; game: GamePack | null }>();
  parsed.set(store, games);
  if (games.get(gameId)?.version !== version)
    games.set(gameId, { version, game: parseGame(store, gameId, wanted) });
  return games.get(gameId)?.game ?? null;
}

/** In any language, and not kept. */
export function parseGame(store: Store, gameId: string, wanted: string): GamePack | null {
  const locales = localesOfGame(store, gameId);
  const game = assembleGame(bestFilesOfGame(store, gameId, rankLocales(locales, wanted)), wanted);
  return game && { ...game, locales };
}

export function loadGames(context: Context): GamePack[] {
  return gameIds(context.store).flatMap((id) => loadGame(context, id) ?? []);
}

/** Without parsing any of them. Two of one title are told apart by their ids. */
export function gameTitles(context: Context): { id: string; title: string }[] {
  const games = [...Map.groupBy(titlesOfGames(context.store), ({ id }) => id)].map(([id, rows]) => {
    const [best] = rankLocales(
      rows.map(({ locale }) => locale),
      wantedLocale(context, id),
    );
    return { id, title: rows.find(({ locale }) => locale === best)?.title ?? id };
  });
  return games.map(({ id, title }) => ({
    id,
    title: games.some((other) => other.title === title && other.id !== id) ? `${title} (${id})` : title,
  }));
}

export function gameItem({ id, title, expansions, cards, locales }: GamePack): LibraryItem {
  return {
    kind: PACK_KIND,
    id,
    title,
    detail: [counted(expansions.length, 'expansion'), counted(cards.length, 'card'), locales.join(', ')].join(
      ' · ',
    ),
    route: { tool: 'randomizer', path: [id] },
    ownWindow: false,
  };
}
