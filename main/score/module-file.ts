// A module as one file. A draft travels inside it, so that an export or the Bin loses none of the editor's work.
import { type Problem, warning } from '#shared/core/problem.ts';
import { withDraft } from '#shared/score/draft.ts';
import { strictLosses } from '#shared/score/strict.ts';
import { writeModule } from '#shared/score/write.ts';
import type { StoredModule } from './module-store.ts';

export function moduleFile(
  { module, draft, original }: StoredModule,
  strict: boolean,
): { bytes: Uint8Array; problems: Problem[] } {
  const name = `“${module.info.name}”`;
  if (strict) {
    const lost = draft ? [warning('left-out', `Strict export left out the draft of ${name}.`)] : [];
    return { bytes: writeModule(module, { strict }), problems: [...strictLosses(module), ...lost] };
  }
  if (!draft) return { bytes: original ?? writeModule(module), problems: [] };
  const message = `${name} has a draft with errors. The file scores with the last version without any, and holds the draft too.`;
  return { bytes: writeModule(withDraft(module, draft)), problems: [warning('has-draft', message)] };
}
