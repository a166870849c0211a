import path from 'node:path';
import type { Written } from '#shared/calls/library.ts';
import { numberedName, safeFileName } from '#shared/core/paths.ts';
import type { WrittenDeck } from '#shared/decks/dck/write.ts';
import { writeDeckPage } from '#shared/decks/files/print.ts';
import { DECK_TARGETS, type DeckTarget } from '#shared/decks/files/targets.ts';
import { writeDeckFile } from '#shared/decks/files/write.ts';
import type { CallContext } from '../../core/calls.ts';
import { kindOfPath, writeSafely } from '../../core/files.ts';
import { lotrCards } from '../cards.ts';
import { requireDeck, sourcesOf, type StoredDeck } from '../store.ts';

type Target = DeckTarget | 'pdf';

/** One deck goes to a file that the user names; several go into a folder, beside whatever is there. */
export async function exportDecks(
  context: CallContext,
  deckIds: readonly string[],
  target: Target,
): Promise<Written | null> {
  const { platform, store } = context;
  const { name, extension } = target === 'pdf' ? { name: 'PDF', extension: 'pdf' } : DECK_TARGETS[target];
  const [only, second] = deckIds;
  const chosen =
    only !== undefined && second === undefined
      ? await platform.chooseSavePath({
          title: 'Export deck',
          suggested: `${safeFileName(requireDeck(store, only).name)}.${extension}`,
          filters: [{ name, extensions: [extension] }],
        })
      : await platform.chooseFolder({ title: 'Export decks' });
  if (chosen === null) return null;

  const result: Written = { written: [], problems: [] };
  for (const id of deckIds) {
    const stored = requireDeck(store, id);
    const file = second === undefined ? chosen : await freePath(chosen, safeFileName(stored.name), extension);
    const { bytes, problems } = await render(context, stored, target);
    await writeSafely(file, bytes);
    result.written.push(file);
    result.problems.push(...problems.map((problem) => ({ ...problem, file })));
  }
  return result;
}

async function render(
  { store, platform }: CallContext,
  stored: StoredDeck,
  target: Target,
): Promise<WrittenDeck> {
  if (target === 'pdf')
    return { bytes: await platform.printToPdf(writeDeckPage(stored, lotrCards(store))), problems: [] };
  return writeDeckFile(stored, target, lotrCards(store), sourcesOf(store, stored.id)?.latest);
}

async function freePath(folder: string, name: string, extension: string): Promise<string> {
  for (let n = 1; ; n++) {
    const file = path.join(folder, numberedName(`${name}.${extension}`, n));
    if (!(await kindOfPath(file))) return file;
  }
}
