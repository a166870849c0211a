// Any card game, bundled or imported, for the tools that build on them.
import type { CardGameSummary, SentGame } from '#shared/calls/cards.ts';
import type { CardGame } from '#shared/cards/card-game.ts';
import { openGame } from '#shared/cards/game-data.ts';
import { LOTR } from '#shared/cards/lotr/definition.ts';
import { isPicture } from '#shared/cards/search/fields.ts';
import { fold } from '#shared/core/fold.ts';
import { listed } from '#shared/core/words.ts';
import { refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import { addedCardCount, listsEdition } from './lotr/list-store.ts';
import { BUNDLED_PRINTINGS, cardTables, loadLotr } from './lotr/load.ts';
import {
  partJson,
  readColumn,
  readDefinition,
  readPrintings,
  requireStoredGame,
  storedGames,
} from './store.ts';

export { loadLotr };

/** A large game takes much memory, so only the latest few are kept. */
const MOST_LOADED = 4;

const loaded = new Map<string, { store: Store; edition: string; game: CardGame }>();

/** Loads none of them. */
export function listCardGames(store: Store): CardGameSummary[] {
  const imported = storedGames(store).map(({ id, title, family, outsideIds, printings }) => ({
    id,
    title,
    ...(family && { family }),
    outsideIds,
    printings,
  }));
  return [{ ...LOTR, printings: BUNDLED_PRINTINGS + addedCardCount(store) }, ...imported];
}

/** The id of the game that someone typed the id or the title of. */
export function requireCardGameId(store: Store, typed: string): string {
  const games = listCardGames(store);
  const game =
    games.find(({ id }) => id === typed) ??
    games.find(({ id, title }) => [id, title].map(fold).includes(fold(typed)));
  return (
    game?.id ??
    refuse(
      'not-found',
      `The library has no card game “${typed}”. It has ${listed(
        games.map(({ id }) => id),
        20,
      )}.`,
    )
  );
}

/** The same object until the game changes. A game in the Bin still loads, for the decks that are in there with it. */
export function loadCardGame(store: Store, id: string): CardGame {
  if (id === LOTR.id) return loadLotr(store);
  const [key, edition] = [`${store.file} ${id}`, editionOf(store, id)];
  let known = loaded.get(key);
  // A game reads its columns later, from the store that it was loaded with.
  if (known?.edition !== edition || known.store !== store) {
    const game = openGame(readDefinition(store, id), readPrintings(store, id), (field) =>
      readColumn(store, id, field.key),
    );
    known = { store, edition, game };
  }
  loaded.delete(key);
  loaded.set(key, known);
  for (const oldest of [...loaded.keys()].slice(0, -MOST_LOADED)) loaded.delete(oldest);
  return known.game;
}

/** Null if the window has the current edition already. */
export function sendCardGame(store: Store, id: string, have: string | undefined): SentGame | null {
  const edition = editionOf(store, id);
  if (edition === have) return null;
  if (id === LOTR.id) return { edition, lotr: cardTables(store) };
  const definition = readDefinition(store, id);
  return {
    edition,
    definition: JSON.stringify(definition),
    printings: partJson(store, id, 'printings') ?? '',
    columns: definition.fields.flatMap((field): [string, string][] => {
      const json = isPicture(field) ? undefined : partJson(store, id, `:${field.key}`);
      return json === undefined ? [] : [[field.key, json]];
    }),
  };
}

function editionOf(store: Store, id: string): string {
  if (id === LOTR.id) return listsEdition(store);
  const { edition, title } = requireStoredGame(store, id);
  return `${edition} ${title}`;
}
