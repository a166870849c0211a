import { hasErrors, type Source } from '#shared/core/problem.ts';
import { newestOf } from '#shared/play/package/package.ts';
import { readPackage } from '#shared/play/package/read.ts';
import { gatherFiles } from '../../core/gather.ts';
import { type Found, orRefuse, Refusal, refuse } from '../../core/refusal.ts';
import { packagesAmong } from './find.ts';

/** The newest rulesheet of the one package in a folder, a zip or a file. */
export async function rulesheetAtPath(path: string): Promise<Found<Source>> {
  const gathered = await gatherFiles([path]);
  if (hasErrors(gathered.problems)) throw new Refusal(gathered.problems);
  const [folder, ...others] = await packagesAmong(gathered.value);
  if (!folder)
    return refuse('nothing-found', 'This is no game package: it has no METADATA and no rulesheet.', path);
  if (others.length > 0) refuse('usage', `This holds ${others.length + 1} games. Name one of them.`, path);
  const { value: editions, problems } = orRefuse(readPackage(folder));
  const { rulesheet } = newestOf(editions).resources;
  return {
    value: { file: `${folder.place}/${rulesheet}`, bytes: folder.files.get(rulesheet) ?? new Uint8Array() },
    problems,
  };
}
