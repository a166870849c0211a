import { addPlayer } from '#main/library/players/store.ts';
import { findOrAddGame } from '#main/library/games/store.ts';
import { addPlay } from '#main/library/plays/store.ts';
import { seededRandom } from '#shared/core/random.ts';
import { settleSeats, winnersByScore } from '#shared/history/result.ts';

export const DOT_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

/** Plays of every kind, with awkward text in them. Two of the players share a name. */
export function addAssortedPlays(store, count, seed = 1) {
  const random = seededRandom(seed);
  const pick = (items) => items[random.below(items.length)];
  return store.write([], () => {
    const players = ['Red', '=Blue', 'Zoë, "Z"', 'Alex', 'Alex', 'Player 2'].map(
      (name) => addPlayer(store, name).id,
    );
    const games = ['Harbour', 'Golf; mini', '7 Seas', 'Évolution'].map((title, index) =>
      findOrAddGame(store, { title, bggId: index || null }),
    );
    for (let play = 0; play < count; play++) {
      const [outcome, lowestWins] = [
        pick(['competitive', 'competitive', 'teams', 'won', 'lost', 'unrecorded']),
        random.below(5) === 0,
      ];
      const [start, first] = [random.below(6), random.below(6)];
      const seats = Array.from({ length: random.below(6) }, (_, position) => ({
        playerId: random.below(6) ? players[(start + position) % 6] : null,
        name: pick(['', 'Red', 'A cousin']),
        score: pick([null, 0, -2.5, 7, 7, 31, 1234.567]),
        team: outcome === 'teams' ? pick(['1', 'North']) : '',
        role: pick(['', 'Pilot', '+Cook']),
        isFirst: position === first,
        isNew: random.below(4) === 0,
        tieBreaker: pick(['', 'Most boats']),
        deck: pick([null, { id: 'gondor', name: 'Gondor' }, { id: null, name: 'Lent' }]),
        categories: pick([
          [],
          [
            ['Time', 2],
            ['Fish', -1],
          ],
          [
            ['Fish', 0.5],
            ['', 3],
          ],
        ]),
      }));
      const winners = winnersByScore(seats, outcome, lowestWins);
      addPlay(store, {
        outcome,
        lowestWins,
        gameId: pick(games).id,
        date: `202${3 + random.below(3)}-0${1 + random.below(9)}-1${random.below(3)}`,
        time: pick([null, '09:05', '23:59']),
        minutes: pick([null, 0, 45, 200]),
        location: pick(['', 'Home', '@Club']),
        isCounted: random.below(8) > 0,
        expansions: pick([[], ['Seaside; 2nd', '[Promo]']]),
        scenario: pick(['', '-1 map']),
        notes: pick(['', 'One,\n"two"\tthree', '=SUM(A1)']),
        setup: pick([
          null,
          { cards: ['gardens'], extras: ['colonies'], switches: [], text: 'Gärten' },
          { cards: [], extras: [], switches: [], text: '' },
        ]),
        seats: settleSeats(
          seats.map((seat, at) => ({ ...seat, isWinner: winners[at] })),
          outcome,
          lowestWins,
        ),
      });
    }
  });
}
