// All plays in memory, for filters and statistics. They are read in pages, and a page is read again when its stamps change.
import { setImmediate as breathe } from 'node:timers/promises';
import { kept } from '#shared/core/kept.ts';
import type { Company, LoggedPlay, LoggedSeat } from '#shared/history/logged-play.ts';
import { type Category, type Outcome, PLAY_KIND } from '#shared/library/play.ts';
import type { Store } from '../store/store.ts';

/** Ids to a page. Reading one takes less than a frame. */
const PAGE = 256;

type SeatRow = [
  string | null,
  number | null,
  number | null,
  number,
  string,
  string,
  number,
  string | null,
  Category[],
];
type PlayRow = [
  number,
  string,
  string,
  string | null,
  number | null,
  string,
  Outcome,
  number,
  number,
  SeatRow[],
];

const READ_PAGE = `SELECT json_group_array(json_array(
    id, game_id, date, time, minutes, location, outcome, lowest_wins, is_counted,
    json((SELECT json_group_array(json_array(
        CAST(player_id AS TEXT), score, rank, is_winner, team, role, is_first, deck_id, json(categories)
      ) ORDER BY position) FROM play_seats WHERE play_id = p.id))
  )) AS plays FROM play_log p WHERE id >= :page * ${PAGE} AND id < (:page + 1) * ${PAGE}`;

const READ_STAMPS = `WITH RECURSIVE pages (page) AS (
    SELECT 0 UNION ALL SELECT page + 1 FROM pages WHERE (page + 1) * ${PAGE} <= (SELECT max(id) FROM play_log))
  SELECT (SELECT total(stamp + 1) FROM play_log INDEXED BY play_log_stamps
    WHERE id >= page * ${PAGE} AND id < (page + 1) * ${PAGE}) AS stamp FROM pages`;

class Log {
  readonly #store: Store;
  readonly #pages: { stamp: number; plays: LoggedPlay[] }[] = [];
  /** One copy of each text and of each list, which saves memory and makes comparing them quick. */
  readonly #texts = new Map<string, string>();
  readonly #categories = new Map<string, string[]>();
  readonly #companies = new Map<string, Company>();
  /** The store's outside version when the pages were last found current. Any write of our own forgets it. */
  #currentAt: unknown;
  #kept: { removed: string; plays: LoggedPlay[] } | undefined;

  constructor(store: Store) {
    this.#store = store;
    store.onChange(() => (this.#currentAt = undefined));
  }

  async plays(): Promise<readonly LoggedPlay[]> {
    // Anything may be written while main breathes, so it is done only once a whole look finds nothing stale.
    while (this.#currentAt !== this.#store.outsideVersion()) await this.#readStalePages();
    const removed =
      this.#store.get<{ ids: string | null }>(
        'SELECT group_concat(item_id) AS ids FROM bin WHERE kind = ? AND files IS NULL',
        PLAY_KIND,
      )?.ids ?? '';
    if (this.#kept?.removed !== removed) {
      const ids = new Set(removed.split(',').map(Number));
      const plays = ([] as LoggedPlay[]).concat(...this.#pages.map((page) => page.plays));
      this.#kept = {
        removed,
        plays: plays.filter(({ id }) => !ids.has(id)).sort((a, b) => a.moment - b.moment || a.id - b.id),
      };
    }
    return this.#kept.plays;
  }

  async #readStalePages(): Promise<void> {
    const version = this.#store.outsideVersion();
    const stamps = this.#store.all<{ stamp: number }>(READ_STAMPS);
    if (this.#pages.splice(stamps.length).length > 0) this.#kept = undefined;
    let read = 0;
    for (const [page, { stamp }] of stamps.entries()) {
      if (this.#pages[page]?.stamp === stamp) continue;
      const rows = JSON.parse(
        this.#store.get<{ plays: string }>(READ_PAGE, { page })?.plays ?? '[]',
      ) as PlayRow[];
      this.#pages[page] = { stamp, plays: rows.map((row) => this.#toPlay(row)) };
      this.#kept = undefined;
      if (++read > 1) await breathe();
    }
    if (read <= 1) this.#currentAt = version;
  }

  #toPlay([
    id,
    gameId,
    date,
    time,
    minutes,
    location,
    outcome,
    lowestWins,
    isCounted,
    rows,
  ]: PlayRow): LoggedPlay {
    const first = rows.findIndex((row) => row[6] === 1);
    const seats = rows.map(
      ([playerId, score, rank, isWinner, team, role, , deckId, categories], position): LoggedSeat => ({
        playerId: playerId && this.#shared(playerId),
        score,
        rank,
        isWinner: isWinner === 1,
        team: this.#shared(team),
        role: this.#shared(role),
        turn: first === -1 ? null : 1 + ((position - first + rows.length) % rows.length),
        deckId,
        categories: this.#sharedTitles(categories),
        points: categories.map(([, points]) => points),
      }),
    );
    return {
      id,
      gameId: this.#shared(gameId),
      date: this.#shared(date),
      moment: Number(`${date}${time ?? '00:00'}`.replace(/\D/g, '')),
      minutes,
      location: this.#shared(location),
      outcome,
      lowestWins: lowestWins === 1,
      isCounted: isCounted === 1,
      winners: seats.filter(({ isWinner }) => isWinner).length,
      seats,
      company: this.#sharedCompany(seats),
    };
  }

  #shared(text: string): string {
    return kept(this.#texts, text, () => text);
  }

  #sharedTitles(categories: readonly Category[]): string[] {
    const titles = categories.map(([title]) => title);
    return kept(this.#categories, JSON.stringify(titles), () => titles);
  }

  #sharedCompany(seats: readonly LoggedSeat[]): Company {
    const company = seats.flatMap(({ playerId, isWinner }) =>
      playerId === null ? [] : { playerId, isWinner },
    );
    const key = company.map(({ playerId, isWinner }) => `${playerId} ${isWinner}`).sort();
    return kept(this.#companies, key.join(), () => company);
  }
}

const logs = new WeakMap<Store, Log>();

/** The plays outside the Bin, oldest first. */
export function loggedPlays(store: Store): Promise<readonly LoggedPlay[]> {
  return kept(logs, store, () => new Log(store)).plays();
}
