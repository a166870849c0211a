import { type CardFinder, cardFinder } from '#shared/randomizer/card-names.ts';
import type { GamePack } from '#shared/randomizer/game.ts';
import type { Store } from '../store/store.ts';
import { parseGame } from './games.ts';

export interface Translation {
  game: GamePack;
  /** Knows the other languages too, but prefers this one. */
  find: CardFinder;
}

const known = new WeakMap<GamePack, Translation[]>();

/** The game in each of its languages, its present one first. */
export function translationsOf(store: Store, game: GamePack): Translation[] {
  let translations = known.get(game);
  if (!translations) {
    const others = game.locales.filter((locale) => locale !== game.locale);
    const games = [game, ...others.flatMap((locale) => parseGame(store, game.id, locale) ?? [])];
    const all = games.flatMap(({ cards, extras }) => [...cards, ...extras]);
    translations = games.map((one) => {
      let finder: CardFinder | undefined;
      return { game: one, find: (name) => (finder ??= cardFinder([...one.cards, ...one.extras], all))(name) };
    });
    known.set(game, translations);
  }
  return translations;
}

/** In English, if it has that. */
export function inEnglish(store: Store, game: GamePack): Translation {
  const all = translationsOf(store, game);
  return all.find((one) => one.game.locale.startsWith('en')) ?? (all[0] as Translation);
}
