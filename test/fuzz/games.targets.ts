import { readBgStats } from '#shared/games/bg-stats.ts';
import { readBggCollection } from '#shared/games/bgg-collection.ts';
import { readBggPlays } from '#shared/games/bgg-plays.ts';
import { parseScore } from '#shared/library/score-text.ts';
import { bgStats } from '#test/main/games/logs.ts';
import { fixture, source, textOf } from '#test/support/files.ts';

const WITH_A_SHEET = bgStats({
  games: [{ id: 1, name: 'Orchard Race', copies: [{ statusOwned: true }], tags: [{ tagRefId: 1 }] }],
  players: [{ id: 1, name: 'Ada' }],
  plays: [
    {
      gameRefId: 1,
      playDate: '2024-03-09 19:30:00',
      scoresheet: JSON.stringify({ rounds: [{ rows: [{ label: 'Apples', scores: { a: '3+4' } }] }] }),
      playerScores: [{ playerRefId: 1, team: '0', metaData: '{"scoreUuid":"a"}' }],
    },
  ],
});

const sampleOf = (name) => textOf(fixture(`play-logs/${name}`));

export default {
  'a BG Stats export': {
    samples: [sampleOf('bgstats.json'), WITH_A_SHEET],
    run: (bytes) => readBgStats(source(bytes)),
  },
  'BGG plays': { samples: [sampleOf('bgg-plays.xml')], run: (bytes) => readBggPlays(source(bytes)) },
  'a BGG collection': {
    samples: [sampleOf('bgg-collection.csv')],
    run: (bytes) => readBggCollection(source(bytes)),
  },
  'a typed score': { samples: ['20+14-3', '6.+8x2/4--1,5+'], run: (bytes) => parseScore(textOf(bytes)) },
};
