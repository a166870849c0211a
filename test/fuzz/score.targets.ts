import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { parseAmount } from '#shared/score/answers.ts';
import { scoreTable } from '#shared/score/evaluate.ts';
import { parseRange } from '#shared/score/range.ts';
import { readModule } from '#shared/score/read.ts';
import { writeModule } from '#shared/score/write.ts';
import { PROJECT_DIR, source, textOf } from '#test/support/files.ts';

export default {
  'a score module': {
    samples: ['agricola', '7-wonders', 'cascadia'].map((id) =>
      fs.readFileSync(path.join(PROJECT_DIR, `data/modules/${id}.plist`)),
    ),
    run: (bytes) => {
      const reading = readModule(source(bytes));
      if (!reading.value) return reading;
      expect(scoreTable(reading.value, [{}, { 0: 1, 1: '3' }])).toHaveLength(2);
      expect(readModule(source(writeModule(reading.value))).value).not.toBeNull();
      return reading;
    },
  },
  'a sum or a range': {
    samples: ['3+4+12-2', '-5--1', '8+'],
    run: (bytes) => [parseAmount, parseRange].map((parse) => parse(textOf(bytes))),
  },
};
