import path from 'node:path';
import * as z from 'zod';
import { counted } from '#shared/core/words.ts';
import { isDate } from '#shared/history/csv/dates.ts';
import type { PlayFilter } from '#shared/history/filter.ts';
import { outcomeText, seatName, seatsByResult } from '#shared/history/result.ts';
import type { Play } from '#shared/library/play.ts';
import { cliCommand, columns } from '../core/cli-command.ts';
import { UNWATCHED } from '../core/job.ts';
import { refuse } from '../core/refusal.ts';
import { findGame, matchGame } from '../library/games/store.ts';
import { findPlayer, listPlayers, playersNamed } from '../library/players/store.ts';
import type { Store } from '../store/store.ts';
import { exportJob } from './export.ts';
import { findPlays, statistics } from './queries.ts';

const options = {
  '--game <game>': 'only this game, by its title or id',
  '--player <player>': 'only plays with this player, by their name or id',
  '--from <date>': 'from this day on, as 2026-01-31',
  '--to <date>': 'up to and including this day',
};
const date = z.string().refine(isDate, 'must be a date such as 2026-01-31');
const filters = z.object({ game: z.string(), player: z.string(), from: date, to: date }).partial();

export const commands = [
  cliCommand({
    usage: 'history',
    summary: 'list plays, newest first',
    options,
    input: filters,
    run: async (input, { store }) => {
      const { plays } = await findPlays(store, toFilter(store, input));
      return {
        json: { plays: plays.map(playJson) },
        text: columns(plays.map((play) => [play.date, play.gameTitle, playLine(play)])),
      };
    },
  }),

  cliCommand({
    usage: 'history stats',
    summary: 'add up the counted plays',
    options,
    input: filters,
    run: async (input, { store }) => {
      const { plays, games, minutes, hIndex, ...figures } = await statistics(store, toFilter(store, input));
      const players = figures.players.map(({ id, plays: own, wins }) => {
        return { id, name: findPlayer(store, id)?.name ?? '', plays: own, wins };
      });
      return {
        json: { plays, games: games.length, minutes, hIndex, players },
        text: [
          `${counted(plays, 'play')} of ${counted(games.length, 'game')}, ${counted(minutes, 'minute')}, h-index ${hIndex}`,
          ...columns(players.map((one) => [one.name, counted(one.plays, 'play'), counted(one.wins, 'win')])),
        ],
      };
    },
  }),

  cliCommand({
    usage: 'history export <out>',
    summary: 'write plays as a CSV that import reads back',
    options,
    input: filters.extend({ out: z.string() }),
    run: async (input, context) => {
      const file = path.resolve(input.out);
      await exportJob.run(context, { filter: toFilter(context.store, input), file }, UNWATCHED);
      return { json: { written: [file] }, text: [file] };
    },
  }),
];

function toFilter(store: Store, { game, player, from, to }: z.output<typeof filters>): PlayFilter {
  if (from && to && from > to) refuse('usage', `--from ${from} is after --to ${to}.`);
  return {
    from,
    to,
    ...(game !== undefined && { game: gameId(store, game) }),
    ...(player !== undefined && { players: [playerId(store, player)] }),
  };
}

function gameId(store: Store, name: string): string {
  const game = findGame(store, name) ?? matchGame(store, { title: name });
  return game?.id ?? refuse('not-found', `There is no game “${name}”. “sideboard games” lists them.`);
}

function playerId(store: Store, name: string): string {
  const [named, listed] = [playersNamed(store, name), new Set(listPlayers(store).map(({ id }) => id))];
  const ids = named.map(({ id }) => id).filter((id) => listed.has(id));
  if (ids.length > 1)
    refuse('usage', `Several players are called “${name}”. Give an id: ${ids.join(' or ')}.`);
  const player = named[0] ?? findPlayer(store, name);
  return (
    player?.id ?? refuse('not-found', `There is no player “${name}”. “sideboard history stats” lists them.`)
  );
}

function playJson(play: Play): object {
  const { id, date: day, time, minutes, outcome, expansions, notes } = play;
  return {
    id,
    game: play.gameTitle,
    gameId: play.gameId,
    date: day,
    time,
    minutes,
    location: play.location || null,
    counted: play.isCounted,
    outcome,
    notes,
    scenario: play.scenario || null,
    expansions,
    setup: play.setup,
    players: play.seats.map((seat) => ({
      id: seat.playerId,
      name: seatName(seat),
      score: seat.score,
      winner: seat.isWinner,
      rank: seat.rank,
      team: seat.team || null,
      role: seat.role || null,
    })),
  };
}

function playLine(play: Play): string {
  const seats = seatsByResult(play).map((seat) =>
    [seatName(seat), seat.score ?? [], seat.isWinner && play.outcome !== 'won' ? '(won)' : []]
      .flat()
      .join(' '),
  );
  return [outcomeText(play), seats.join(', '), play.isCounted ? '' : 'not counted']
    .filter(Boolean)
    .join('; ');
}
