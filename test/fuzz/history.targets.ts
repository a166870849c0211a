import { expect } from 'vitest';
import { writeCsv } from '#shared/core/table.ts';
import { isDate } from '#shared/history/csv/dates.ts';
import { readHistory } from '#shared/history/csv/read.ts';
import { playTable } from '#shared/history/csv/write.ts';
import { filterFromPath } from '#shared/history/filter.ts';
import { parseMinutes } from '#shared/history/form.ts';
import { EMPTY_PLAY, EMPTY_SEAT } from '#shared/library/play.ts';
import { source, textOf } from '#test/support/files.ts';

const PLAY = {
  ...{ ...EMPTY_PLAY, id: '1', gameId: 'harbour', gameTitle: 'Harbour', date: '2025-03-09', time: '19:30' },
  ...{ expansions: ['Seaside'], setup: { cards: ['gardens'], extras: [], switches: [], text: 'Gardens' } },
  seats: [
    { ...EMPTY_SEAT, playerId: '1', name: 'Red', score: 3, rank: 1, categories: [['Fish', 3]] },
    EMPTY_SEAT,
  ],
};

export default {
  'a history in CSV': {
    samples: [
      writeCsv(playTable([PLAY], new Map())),
      'Play,Date,Game,Player,Place,Total,Notes,Set-up,Fish\n1,3/14/2024,Harbour,Red,1,9,"a, b",North,9\n',
    ],
    run: (bytes) => {
      const reading = readHistory(source(bytes));
      expect(reading.value?.filter(({ date, game }) => !isDate(date) || !game.title) ?? []).toEqual([]);
      return reading;
    },
  },
  'a length of time, or a filter of the history': {
    samples: ['1 hour 30 min', 'game/azul/players/3,7/count/2'],
    run: (bytes) => [parseMinutes(textOf(bytes)), filterFromPath(textOf(bytes).split('/'))],
  },
};
