// Logs of plays in other apps' formats, made up for the tests, the screenshots and the benchmarks.
import { sample, seededRandom } from '#shared/core/random.ts';

const NAMES = ['Red', 'Blue', 'Green', 'Yellow', 'Purple', 'Orange', 'Pink', 'Teal'];

/** Title, fewest and most players, most minutes, and whether it is co-operative. */
const GAMES = [
  ['Dominion', 2, 4, 30],
  ['Wingspan', 1, 5, 70],
  ['Pandemic', 2, 4, 45, true],
  ['Catan', 3, 4, 120],
  ['7 Wonders', 2, 7, 30],
  ['Azul', 2, 4, 45],
  ['Brass: Birmingham', 2, 4, 120],
  ['Carcassonne', 2, 5, 45],
  ['Codenames', 2, 8, 15],
  ['Spirit Island', 1, 4, 120, true],
  ['Terraforming Mars', 1, 5, 120],
  ['The Crew: Mission Deep Sea', 2, 5, 20, true],
  ['Cascadia', 1, 4, 45],
  ['Root', 2, 4, 90],
  ['Patchwork', 2, 2, 30],
  ['Just One', 3, 7, 20, true],
  ['Heat: Pedal to the Metal', 1, 6, 60],
  ['The Quacks of Quedlinburg', 2, 4, 45],
];

export function bgStats({ games = [], players = [], plays = [], ...rest }) {
  return JSON.stringify({ userInfo: { meRefId: 1 }, games, players, plays, ...rest });
}

/** A game night's log that ends today. The last two games are never played, and the last is wished for. */
export function gameNights({ plays, games = GAMES.length }) {
  const random = seededRandom(7);
  const shelf = Array.from({ length: games }, (_, i) => {
    const [title, minPlayerCount, maxPlayerCount, maxPlayTime, cooperative = false] = GAMES[i % GAMES.length];
    const name = i < GAMES.length ? title : `${title} ${Math.floor(i / GAMES.length) + 1}`;
    const copies = [i === games - 1 ? { statusWishlist: true } : { statusOwned: true }];
    return {
      id: i + 1,
      name,
      minPlayerCount,
      maxPlayerCount,
      maxPlayTime,
      cooperative,
      highestWins: true,
      copies,
    };
  });
  const play = (_, n) => {
    const game = shelf[n < 5 ? n : random.below(n < plays / 3 ? Math.min(11, games - 2) : games - 2)];
    const table = sample(random, [...NAMES.keys()], Math.min(game.maxPlayerCount, 3 + random.below(2)));
    const scores = table.map(() => 20 + random.below(50));
    const isWon = random.below(2) === 0;
    return {
      uuid: `00000000-0000-4000-8000-${String(n).padStart(12, '0')}`,
      gameRefId: game.id,
      locationRefId: 1,
      playDate: `${new Date(Date.now() - (1 + (n * 700) / plays) * 86_400_000).toISOString().slice(0, 10)} 19:30:00`,
      durationMin: game.maxPlayTime + random.below(15),
      playerScores: table.map((player, seat) => ({
        playerRefId: player + 1,
        score: game.cooperative ? null : String(scores[seat]),
        winner: game.cooperative ? isWon : scores[seat] === Math.max(...scores),
      })),
    };
  };
  return bgStats({
    games: shelf,
    players: NAMES.map((name, i) => ({ id: i + 1, uuid: `player-${i}`, name })),
    locations: [{ id: 1, name: 'Kitchen' }],
    plays: Array.from({ length: plays }, play),
  });
}

/** Each play is its attributes, with `game` as `[name, id]` and `players` as their attributes. */
export function bggPlays(plays) {
  const attributes = (values) =>
    Object.entries(values)
      .map(([name, value]) => ` ${name}="${value}"`)
      .join('');
  const entries = plays.map(
    ({ game: [name, objectid] = ['Orchard Race', 900001], players = [], ...play }) =>
      `<play${attributes({ date: '2024-03-09', ...play })}><item${attributes({ name, objectid })}/><players>${players
        .map((player) => `<player${attributes(player)}/>`)
        .join('')}</players></play>`,
  );
  return `<plays>\n${entries.join('\n')}\n</plays>`;
}
