import type { Reading, Source } from '#shared/core/problem.ts';
import type { ScoreModule } from '#shared/score/module.ts';
import { readModule } from '#shared/score/read.ts';
import { checkSize } from '../core/files.ts';
import { moduleFormat } from './format.ts';

/** For a file that does not come through an import, which checks its size itself. */
export function readWithinLimit(source: Source): Reading<ScoreModule> {
  checkSize(source.bytes.length, source.file, moduleFormat);
  return readModule(source);
}
