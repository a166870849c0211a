import type { ImportMatch, LogPreview, ImportRequest, LogTotals } from '#shared/calls/games.ts';
import { compareText } from '#shared/core/words.ts';
import { gatherFiles } from '../../core/gather.ts';
import type { Job } from '../../core/job.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { listGameNames } from '../../library/games/store.ts';
import { listPlayers } from '../../library/players/store.ts';
import { importLog } from './apply.ts';
import { planImport } from './plan.ts';
import { readLogs } from './read.ts';

export const previewJob: Job<ImportRequest, LogPreview> = {
  name: 'preview-plays',
  isRepeatable: true,
  async run({ store }, { paths, ...choices }) {
    const { log, problems } = await readPaths(paths);
    const { games, players, plays, totals } = planImport(store, log, choices);
    const ofGame = Map.groupBy(log.plays, ({ gameKey }) => gameKey);
    const ofPlayer = Map.groupBy(
      log.plays.flatMap(({ seats }) => seats),
      ({ playerKey }) => playerKey,
    );
    const dates = plays.flatMap(({ logged }) => logged?.date ?? []).sort();
    const [first, last] = [dates[0], dates.at(-1)];
    return {
      ...totals,
      games: mostPlayedFirst(
        [...games].map(([key, { logged, own, by }]) => ({
          key,
          by,
          name: logged.facts.title,
          plays: ofGame.get(key)?.length ?? 0,
          target: own ? { id: own.id, name: own.title } : null,
        })),
      ),
      players: mostPlayedFirst(
        [...players].map(([key, { logged, own, by }]) => ({
          key,
          by,
          name: logged.name,
          plays: ofPlayer.get(key)?.length ?? 0,
          target: own ? { id: own.id, name: own.name } : null,
        })),
      ),
      span: first && last ? [first, last] : null,
      library: { games: listGameNames(store), players: listPlayers(store) },
      problems,
    };
  },
};

export const importLogJob: Job<ImportRequest, LogTotals> = {
  name: 'import-plays',
  isRepeatable: true,
  async run({ store }, { paths, ...choices }, progress) {
    const { log, names } = await readPaths(paths);
    if (progress.isCancelled()) refuse('cancelled', 'The import was cancelled, and nothing has changed.');
    return importLog(store, log, names, choices);
  },
};

async function readPaths(paths: string[]): Promise<ReturnType<typeof readLogs>> {
  const gathered = await gatherFiles(paths);
  const { log, names, problems } = readLogs(gathered.value);
  const all = [...gathered.problems, ...problems];
  if (names.length === 0) throw new Refusal(all);
  return { log, names, problems: all };
}

function mostPlayedFirst(matches: ImportMatch[]): ImportMatch[] {
  return matches.sort((a, b) => b.plays - a.plays || compareText(a.name, b.name));
}
