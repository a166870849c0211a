import { localDay } from '#shared/core/dates.ts';
import { error, type Problem, type Reading, type Source, warning } from '#shared/core/problem.ts';
import { counted } from '#shared/core/words.ts';
import { readBgStats } from '#shared/games/bg-stats.ts';
import { readBggCollection } from '#shared/games/bgg-collection.ts';
import { readBggPlays } from '#shared/games/bgg-plays.ts';
import { joinLogs, type PlayLog } from '#shared/games/play-log.ts';
import { type LogFormat, recogniseLog } from '#shared/games/recognise.ts';
import { checkSize } from '../../core/files.ts';
import { problemsOf } from '../../core/refusal.ts';

const MIB = 1024 * 1024;

const READERS: Record<
  LogFormat,
  { name: string; mostBytes: number; read: (source: Source) => Reading<PlayLog> }
> = {
  'bg-stats': { name: 'BG Stats exports', mostBytes: 64 * MIB, read: readBgStats },
  'bgg-plays': { name: 'BoardGameGeek plays', mostBytes: 12 * MIB, read: readBggPlays },
  'bgg-collection': { name: 'BoardGameGeek collections', mostBytes: 8 * MIB, read: readBggCollection },
};

/** One log of all the files that could be read, which `names` lists. */
export function readLogs(sources: readonly Source[]): { log: PlayLog; names: string[]; problems: Problem[] } {
  const readings = sources.map((source) => ({ file: source.file, ...readLog(source) }));
  return {
    log: joinLogs(readings.flatMap(({ value }) => value ?? [])),
    names: readings.filter(({ value }) => value).map(({ file }) => file),
    problems: readings.flatMap(({ problems }) => problems),
  };
}

function readLog(source: Source): Reading<PlayLog> {
  const format = recogniseLog(source.bytes);
  if (!format) {
    const message = 'This is no BG Stats export, and no BoardGameGeek file of plays or of a collection.';
    return { value: null, problems: [error('unknown-format', message, source.file)] };
  }
  try {
    checkSize(source.bytes.length, source.file, READERS[format]);
  } catch (failure) {
    return { value: null, problems: problemsOf(failure) };
  }
  const { value, problems } = READERS[format].read(source);
  if (value?.games.length === 0)
    problems.push(warning('empty-log', 'The file has no games or plays.', source.file));
  const undated = value?.plays.filter(({ date }) => date === null) ?? [];
  if (value && undated.length > 0) {
    const first = value.plays.flatMap(({ date }) => date ?? []).sort()[0] ?? localDay(Date.now());
    for (const play of undated) play.date = first;
    const message = `The date of ${counted(undated.length, 'play')} is missing, and was taken to be ${first}.`;
    problems.push(warning('no-date', message, source.file));
  }
  return { value, problems };
}
