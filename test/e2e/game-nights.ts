// A believable history, as the CSV that the app imports.
import { seededRandom } from '#shared/core/random.ts';
import { writeCsv } from '#shared/core/table.ts';
import { playTable } from '#shared/history/csv/write.ts';
import { settleSeats, winnersByScore } from '#shared/history/result.ts';
import { EMPTY_PLAY, EMPTY_SEAT } from '#shared/library/play.ts';

const PEOPLE = ['Red', 'Blue', 'Green', 'Yellow', 'Purple', 'Teal', 'Orange', 'Pink', 'Olive'];
const GAMES = [
  {
    title: 'Scythe',
    rows: ['Coins', 'Stars', 'Territories', 'Resources'],
    roles: ['Nordic', 'Rusviet', 'Crimea', 'Saxony', 'Polania'],
    minutes: 110,
  },
  { title: 'Wingspan', rows: ['Birds', 'Bonus cards', 'Goals', 'Eggs', 'Food', 'Tucked cards'], minutes: 70 },
  {
    title: 'Pandemic',
    outcome: 'won',
    roles: ['Medic', 'Scientist', 'Dispatcher', 'Researcher', 'Expert'],
    minutes: 45,
  },
  { title: 'Dominion', rows: ['Provinces', 'Duchies'], minutes: 30 },
  { title: 'Codenames', outcome: 'teams', minutes: 20 },
  { title: 'Hearts', rows: ['Round 1', 'Round 2', 'Round 3'], lowestWins: true, minutes: 35 },
  ...['Azul', 'Cascadia', 'Carcassonne', 'The Castles of Burgundy', 'Agricola', 'Catan'].map((title) => ({
    title,
    minutes: 50,
    rows: ['Board', 'Cards', 'Bonus'],
  })),
];

/** `count` plays over the `days` up to the end of 2025. The first games and players are the most frequent. */
export function gameNightsCsv(count, days = 600) {
  const random = seededRandom(7);
  const favourite = (length) => Math.min(random.below(length), random.below(length));
  const plays = Array.from({ length: count }, (_, index) => {
    const {
      title,
      rows = [],
      roles = [],
      outcome: kind = 'competitive',
      lowestWins = false,
      minutes,
    } = GAMES[favourite(GAMES.length)];
    const outcome = kind === 'won' && random.below(5) < 2 ? 'lost' : kind;
    const people = new Set();
    for (const size = kind === 'teams' ? 4 : 2 + random.below(4); people.size < size;)
      people.add(favourite(PEOPLE.length));
    const [first, lucky] = [random.below(people.size), random.below(2)];
    const seats = [...people].map((person, position) => {
      const categories = rows.map((row, at) => [row, 4 + random.below(Math.ceil(40 / (at + 1)))]);
      return {
        ...EMPTY_SEAT,
        playerId: String(person + 1),
        name: PEOPLE[person],
        colour: person + 1,
        categories,
        score: rows.length > 0 ? categories.reduce((all, [, points]) => all + points, 0) : null,
        team: kind === 'teams' ? String(1 + (position % 2)) : '',
        role: roles[(position + index) % roles.length] ?? '',
        isFirst: position === first,
      };
    });
    const winners =
      kind === 'teams'
        ? seats.map((_seat, at) => at % 2 === lucky)
        : winnersByScore(seats, outcome, lowestWins);
    const daysAgo = 7 * Math.floor((index * days) / count / 7) + [4, 4, 4, 3, 5, 1][random.below(6)];
    return {
      ...EMPTY_PLAY,
      id: String(count - index),
      gameId: title,
      gameTitle: title,
      outcome,
      lowestWins,
      date: new Date(Date.UTC(2025, 11, 31 - daysAgo)).toISOString().slice(0, 10),
      minutes: minutes - 10 + random.below(30),
      location: ['Home', 'The club', 'The café'][favourite(3)],
      source: `sample:${index}`,
      seats: settleSeats(
        seats.map((seat, at) => ({ ...seat, isWinner: winners[at] })),
        outcome,
        lowestWins,
      ),
    };
  });
  return writeCsv(playTable(plays, new Map()));
}
