import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { parseAmount } from '#shared/score/answers.ts';
import { splitDraft, withDraft } from '#shared/score/draft.ts';
import { scoreTable } from '#shared/score/evaluate.ts';
import { lint } from '#shared/score/lint.ts';
import { toLocalAnswer, toStoredAnswer } from '#shared/score/local-numbers.ts';
import { parseRange } from '#shared/score/range.ts';
import { readModule } from '#shared/score/read.ts';
import { writeModule } from '#shared/score/write.ts';
import { PROJECT_DIR, source, textOf } from '#test/support/files.ts';
import { MODULES } from '../../scripts/data/modules/index.ts';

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
  'a module’s draft': {
    samples: [
      writeModule(
        withDraft(MODULES.viticulture, { ...MODULES['7-wonders'], setupIds: MODULES.dominion.setupIds }),
      ),
    ],
    run: (bytes) => {
      const reading = readModule(source(bytes));
      const draft = reading.value && splitDraft(reading.value).draft;
      if (!draft) return reading;
      expect(lint(draft).controls).toHaveLength(draft.controls.length);
      expect(scoreTable(draft, [{}, { 1: '3' }])).toHaveLength(2);
      return reading;
    },
  },
  'a number as a locale writes it': {
    samples: ['12,500+1 200', '1.234.567,5', '1,00,000.25*2'],
    run: (bytes) =>
      ['.', ','].map((mark) => parseAmount(toLocalAnswer(toStoredAnswer(textOf(bytes), mark), mark))),
  },
  'a sum or a range': {
    samples: ['3+4*12-2', '-5--1', '8+'],
    run: (bytes) => [parseAmount, parseRange].map((parse) => parse(textOf(bytes))),
  },
};
