// The editor's unfinished version of a module, kept in the module's file under a key that scoring ignores.
import type { ScoreModule } from './module.ts';
import { isDict } from './plist.ts';
import { readDespiteErrors } from './read.ts';
import { moduleDict } from './write.ts';

const KEY = 'x-draft';

export function withDraft(module: ScoreModule, draft: ScoreModule): ScoreModule {
  return { ...module, unknown: { ...module.unknown, [KEY]: moduleDict(draft) } };
}

export function splitDraft(whole: ScoreModule): { module: ScoreModule; draft: ScoreModule | null } {
  const { unknown: { [KEY]: dict, ...others } = {}, ...known } = whole;
  if (dict === undefined || !isDict(dict)) return { module: whole, draft: null };
  const module = Object.keys(others).length > 0 ? { ...known, unknown: others } : known;
  return { module, draft: readDespiteErrors(dict, whole.info.name) };
}
