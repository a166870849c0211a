import { fold, freeSlug } from '#shared/core/fold.ts';
import { compareText } from '#shared/core/words.ts';
import { bundledFacts, firstEditionOf } from '#shared/library/bundled-games.ts';
import { type Game, GAME_KIND, type GameFacts, type GameName, NO_FACTS } from '#shared/library/game.ts';
import { refuse } from '../../core/refusal.ts';
import type { Store } from '../../store/store.ts';
import { notInBin } from '../bin.ts';

/** `id` is the one that it should get if it is new, in place of its title's slug. */
export type NewGame = Pick<Game, 'title'> & Partial<Game>;

const GAME = `json_object(
  'id', id, 'title', title, 'bggId', bgg_id, 'year', year, 'minPlayers', min_players, 'maxPlayers', max_players,
  'bestPlayers', json(best_players), 'minMinutes', min_minutes, 'minutes', minutes, 'weight', weight,
  'isCooperative', json(iif(is_cooperative, 'true', 'false')), 'lowestWins', json(iif(lowest_wins, 'true', 'false')),
  'expansions', json(expansions), 'status', status, 'tags', json(tags), 'notes', notes, 'cover', cover)`;
const FACTS = `title, title_key, bgg_id, year, min_players, max_players, best_players, min_minutes, minutes, weight,
  is_cooperative, lowest_wins, expansions, status, tags, notes, cover`;
const FACT_VALUES = `:title, :key, :bggId, :year, :minPlayers, :maxPlayers, :bestPlayers, :minMinutes, :minutes, :weight,
  :isCooperative, :lowestWins, :expansions, :status, :tags, :notes, :cover`;
const LISTED = `merged_into IS NULL AND ${notInBin(GAME_KIND, 'games.id')}`;

/** The id of a game that was merged gives the game that it became. */
export function findGame(store: Store, id: string): Game | undefined {
  const row = store.get<{ game: string }>(
    `SELECT ${GAME} AS game FROM games WHERE id = (SELECT coalesce(merged_into, id) FROM games WHERE id = ?)`,
    id,
  );
  return row && (JSON.parse(row.game) as Game);
}

export function requireGame(store: Store, id: string): Game {
  return findGame(store, id) ?? refuse('not-found', `The game “${id}” is not in the library.`);
}

/** In no order. */
export function listGames(store: Store): Game[] {
  return store
    .all<{ game: string }>(`SELECT ${GAME} AS game FROM games WHERE ${LISTED}`)
    .map(({ game }) => JSON.parse(game) as Game);
}

export function listGameNames(store: Store): GameName[] {
  return store
    .all<GameName>(`SELECT id, title FROM games WHERE ${LISTED}`)
    .sort((a, b) => compareText(a.title, b.title));
}

/**
 * By BGG id, and else by title. Two games of one title and different BGG ids are different games, but a bundled
 * game's id is only that of its first edition, so it stands for any.
 */
export function matchGame(store: Store, { title, bggId = null }: NewGame): Game | undefined {
  const key = titleKey(title);
  const firstEdition = firstEditionOf(bggId);
  const candidates = store.all<Pick<Game, 'id' | 'title' | 'bggId'>>(
    `SELECT id, title, bgg_id AS bggId FROM games
     WHERE (bgg_id IN (:bggId, :firstEdition) OR title_key = :key OR title_key IS NULL)
       AND ${notInBin(GAME_KIND, 'coalesce(games.merged_into, games.id)')}
     ORDER BY merged_into IS NOT NULL, rowid`,
    { bggId, firstEdition, key },
  );
  const match =
    candidates.find((game) => bggId !== null && game.bggId === bggId) ??
    candidates.find((game) => titleKey(game.title) === key && (bggId === null || game.bggId === null)) ??
    candidates.find(
      (game) =>
        bundledFacts(game) && (titleKey(game.title) === key || (bggId && game.bggId === firstEdition)),
    );
  return match && findGame(store, match.id);
}

/** A game that is found keeps its facts, and takes the BGG id if it had none. */
export function findOrAddGame(store: Store, wanted: NewGame): Game {
  const found = matchGame(store, wanted);
  if (!found) return addGame(store, wanted);
  return found.bggId === null && wanted.bggId ? updateGame(store, found.id, { bggId: wanted.bggId }) : found;
}

export function addGame(store: Store, { id: wantedId, ...facts }: NewGame): Game {
  const id = freeSlug(wantedId ?? facts.title, (candidate) => findGame(store, candidate) !== undefined);
  return putFacts(store, { ...NO_FACTS, ...facts, id });
}

/** A change of `title` is a rename, which its items and plays follow. */
export function updateGame(store: Store, id: string, changes: Partial<GameFacts>): Game {
  const game = requireGame(store, id);
  return putFacts(store, { ...game, ...changes, id: game.id });
}

function putFacts(store: Store, game: Game): Game {
  const title = game.title.trim() || refuse('no-name', 'A game needs a name.');
  store.run(
    `INSERT INTO games (id, ${FACTS}) VALUES (:id, ${FACT_VALUES})
     ON CONFLICT DO UPDATE SET (${FACTS}) = (${FACT_VALUES})`,
    {
      ...game,
      title,
      key: titleKey(title),
      bestPlayers: JSON.stringify(game.bestPlayers),
      isCooperative: Number(game.isCooperative),
      lowestWins: Number(game.lowestWins),
      expansions: JSON.stringify(game.expansions),
      tags: JSON.stringify(game.tags),
    },
  );
  return { ...game, title };
}

/** A title of signs alone, such as `?!`, folds to nothing, and must still differ from others. */
function titleKey(title: string): string {
  return fold(title).replaceAll(' ', '') || title.trim();
}
