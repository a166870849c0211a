// What the command line does for the library around every command: it checks it before, and backs it up after.
import type { Loss } from '#shared/calls/backups.ts';
import { error, type Problem } from '#shared/core/problem.ts';
import type { CliCommand, CliReport } from '../core/cli-command.ts';
import type { Context } from '../core/context.ts';
import { problemsOf } from '../core/refusal.ts';
import { backUpIfDue } from '../library/backups/backup.ts';
import { startAfresh, unansweredLoss } from '../library/backups/loss.ts';
import { DAMAGED_LIBRARY } from '../store/connection.ts';

export async function runSafeguarded(
  command: CliCommand,
  input: Record<string, unknown>,
  context: Context,
): Promise<CliReport> {
  const { store } = context;
  if (!store.isSound()) await startAfresh(context);
  const loss = command.mendsDamage ? null : unansweredLoss(store);
  const told = loss ? [lossProblem(loss, store.file)] : [];
  // An answer from the empty library could be taken for the truth.
  if (loss && store.isNew) return { json: {}, text: [], problems: told };

  const report = await command.run(input, context);
  const asides = [...(loss?.backup ? told : []), ...automaticBackup(context)];
  const warnings = asides.map((problem): Problem => ({ ...problem, severity: 'warning' }));
  return { ...report, problems: [...(report.problems ?? []), ...warnings] };
}

function lossProblem({ setAside, backup }: Loss, file: string): Problem {
  const cause = setAside === null ? 'was missing' : `was damaged, and is set aside as ${setAside}`;
  const cure = backup
    ? `To go back to the latest good backup, run: sideboard restore "${backup.file}"`
    : 'Sideboard has no good backup of it. If you have one, run: sideboard restore FILE';
  return error(DAMAGED_LIBRARY, `The library ${cause}. An empty one has taken its place. ${cure}`, file);
}

function automaticBackup(context: Context): Problem[] {
  try {
    backUpIfDue(context);
    return [];
  } catch (failure) {
    return problemsOf(failure);
  }
}
