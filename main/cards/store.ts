// The imported card games in the library. The LOTR TCG is bundled, and has no rows here.
import type { CardGameSummary } from '#shared/calls/cards.ts';
import type { Topic } from '#shared/calls/events.ts';
import { fullName } from '#shared/cards/card.ts';
import type { Column } from '#shared/cards/column.ts';
import type { GameDefinition } from '#shared/cards/definition.ts';
import {
  EMPTY_COLUMN,
  findPrintings,
  type GameData,
  gameOf,
  type Printings,
} from '#shared/cards/game-data.ts';
import { isPicture } from '#shared/cards/search/fields.ts';
import { fold } from '#shared/core/fold.ts';
import { digest } from '../core/files.ts';
import { refuse } from '../core/refusal.ts';
import { notInBin } from '../library/bin.ts';
import type { Store } from '../store/store.ts';

export const CARD_GAMES = 'card-games';

/** A game's cards can change what its decks and collections hold. */
export const GAME_TOPICS: Topic[] = ['card-games', 'card-pictures', 'decks', 'collections'];

export interface StoredGame extends CardGameSummary {
  sets: number;
  edition: string;
  pictureHosts: string[];
}

interface Row extends Omit<StoredGame, 'family' | 'outsideIds' | 'pictureHosts'> {
  family: NonNullable<StoredGame['family']> | null;
  outsideIds: string;
  pictureHosts: string;
}

/** All that storing a game takes time for, so that the transaction itself is short. */
export interface PreparedGame {
  data: GameData;
  printings: Printings;
  parts: [part: string, json: string][];
  edition: string;
}

const SELECT = `SELECT id, title, family, outside_ids AS outsideIds, picture_hosts AS pictureHosts, printings, sets, edition
  FROM card_games`;

export function storedGames(store: Store): StoredGame[] {
  return store.all<Row>(`${SELECT} WHERE ${notInBin(CARD_GAMES, 'id')} ORDER BY title`).map(fromRow);
}

/** Finds those in the Bin too. */
export function findStoredGame(store: Store, id: string): StoredGame | undefined {
  const row = store.get<Row>(`${SELECT} WHERE id = ?`, id);
  return row && fromRow(row);
}

export function requireStoredGame(store: Store, id: string): StoredGame {
  return (
    findStoredGame(store, id) ??
    refuse('not-found', `The library has no card game “${id}”. Import its files to bring it in.`)
  );
}

export function partJson(store: Store, id: string, part: string): string | undefined {
  return store.get<{ json: string }>(
    'SELECT json FROM card_game_parts WHERE game_id = ? AND part = ?',
    id,
    part,
  )?.json;
}

export function readDefinition(store: Store, id: string): GameDefinition {
  const { title } = requireStoredGame(store, id);
  return { ...(JSON.parse(partJson(store, id, 'definition') ?? '') as GameDefinition), id, title };
}

export function readPrintings(store: Store, id: string): Printings {
  return JSON.parse(partJson(store, id, 'printings') ?? '') as Printings;
}

export function readColumn(store: Store, id: string, key: string): Column {
  const json = partJson(store, id, `:${key}`);
  return json === undefined ? EMPTY_COLUMN : (JSON.parse(json) as Column);
}

export function readGameData(store: Store, id: string): GameData {
  const definition = readDefinition(store, id);
  const columns = new Map(definition.fields.map(({ key }) => [key, readColumn(store, id, key)]));
  return { definition, ids: readPrintings(store, id).ids, columns };
}

export function prepareGame(data: GameData): PreparedGame {
  const printings = findPrintings(data);
  const parts: PreparedGame['parts'] = [
    // Its id and title are kept apart, so that it stays the same game under another name.
    ['definition', JSON.stringify({ ...data.definition, id: '', title: '' })],
    ['printings', JSON.stringify(printings)],
    ...[...data.columns].map(([key, column]): [string, string] => [`:${key}`, JSON.stringify(column)]),
  ];
  return { data, printings, parts, edition: digest(parts.map(([, json]) => digest(json)).join()) };
}

/** Inside a write. */
export function putGame(store: Store, id: string, { data, printings, parts, edition }: PreparedGame): void {
  const { title, family = null, outsideIds, sets } = data.definition;
  store.run(
    `INSERT INTO card_games (id, title, family, outside_ids, picture_hosts, printings, sets, edition)
     VALUES (:id, :title, :family, :outsideIds, :hosts, :printings, :sets, :edition)
     ON CONFLICT DO UPDATE SET title = :title, family = :family, outside_ids = :outsideIds, picture_hosts = :hosts,
       printings = :printings, sets = :sets, edition = :edition`,
    {
      id,
      title,
      family,
      outsideIds: JSON.stringify(outsideIds),
      hosts: JSON.stringify(pictureHosts(data)),
      printings: data.ids.length,
      sets: sets.length,
      edition,
    },
  );
  store.run('DELETE FROM card_game_parts WHERE game_id = ?', id);
  for (const [part, json] of parts) store.run('INSERT INTO card_game_parts VALUES (?, ?, ?)', id, part, json);

  store.run('DELETE FROM card_names WHERE game_id = ?', id);
  const game = gameOf(data, printings);
  for (const card of game.originals) {
    const name = fullName(card);
    store.run(
      'INSERT INTO card_names VALUES (?, ?, ?, ?, ?)',
      id,
      ` ${fold(name)}`,
      card.id,
      name,
      game.describe(card),
    );
  }
}

function pictureHosts({ definition, columns }: GameData): string[] {
  const cells = definition.fields.filter(isPicture).flatMap(({ key }) => columns.get(key)?.cells ?? []);
  const origins = new Set(cells.map((cell) => /^https?:\/\/[^/?#]+/i.exec(cell)?.[0] ?? ''));
  return [...new Set([...origins].flatMap((origin) => URL.parse(origin)?.host ?? []))];
}

function fromRow({ family, outsideIds, pictureHosts: hosts, ...row }: Row): StoredGame {
  return {
    ...row,
    ...(family && { family }),
    outsideIds: JSON.parse(outsideIds) as StoredGame['outsideIds'],
    pictureHosts: JSON.parse(hosts) as string[],
  };
}
