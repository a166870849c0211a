import { expect, test } from 'vitest';
import { bgStatsLink } from '#shared/library/bg-stats-link.ts';
import { EMPTY_PLAY, EMPTY_SEAT } from '#shared/library/play.ts';

const play = {
  ...EMPTY_PLAY,
  ...{
    id: '7',
    gameId: 'orchard',
    gameTitle: 'Orchard & Co',
    date: '2024-03-09',
    time: '19:30',
    minutes: 40,
  },
  notes: '1+1 #close',
  seats: [
    {
      ...EMPTY_SEAT,
      playerId: '1',
      name: 'Zoë',
      score: 31,
      rank: 1,
      isWinner: true,
      isFirst: true,
      role: 'Fox',
    },
    { ...EMPTY_SEAT, score: 0 },
  ],
};

const dataOf = (link) => JSON.parse(new URL(link).searchParams.get('data'));

test('the link holds the play, with its time in UTC', () => {
  const link = bgStatsLink({ play, bggId: 900001 });
  expect(link).toMatch(/^https:\/\/app\.bgstatsapp\.com\/createPlay\.html\?data=%7B[\w%.:,-]+$/);
  const { playDate, ...data } = dataOf(link);
  expect(Date.parse(`${playDate.replace(' ', 'T')}Z`)).toBe(new Date(2024, 2, 9, 19, 30).getTime());
  expect(data).toEqual({
    sourceName: 'Sideboard',
    sourcePlayId: '2024-03-09-7',
    durationMin: 40,
    comments: '1+1 #close',
    game: {
      name: 'Orchard & Co',
      sourceGameId: 'orchard',
      bggId: 900001,
      highestWins: true,
      noPoints: false,
    },
    players: [
      { name: 'Zoë', sourcePlayerId: '1', winner: true, startPlayer: true, score: 31, rank: 1, role: 'Fox' },
      { name: 'Guest', sourcePlayerId: 'guest-2', winner: false, startPlayer: false, score: 0 },
    ],
  });
});

test('notes too long for a QR code are left out', () => {
  const data = dataOf(bgStatsLink({ play: { ...play, notes: 'Long. '.repeat(500) }, bggId: null }));
  expect(data.comments).toBeUndefined();
  expect(data.players).toHaveLength(2);
});
