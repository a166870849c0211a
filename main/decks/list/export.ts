import path from 'node:path';
import type { Written } from '#shared/calls/library.ts';
import { numberedName, safeFileName } from '#shared/core/paths.ts';
import type { WrittenDeck } from '#shared/decks/dck/write.ts';
import { writeDeckPage } from '#shared/decks/files/print.ts';
import { DECK_TARGETS, type DeckTarget } from '#shared/decks/files/targets.ts';
import { loadCardGame } from '../../cards/games.ts';
import type { CallContext } from '../../core/calls.ts';
import { kindOfPath, writeSafely } from '../../core/files.ts';
import { saveAs } from '../../core/save-as.ts';
import { checkFile } from '../deck-file.ts';
import { writeStoredDeck } from '../files.ts';
import { requireDeck, type StoredDeck } from '../store.ts';

type Target = DeckTarget | 'pdf';

/** One deck goes to a file that the user names; several go into a folder, beside whatever is there. */
export async function exportDecks(
  context: CallContext,
  deckIds: readonly string[],
  target: Target,
): Promise<Written | null> {
  const { platform, store } = context;
  const extension = target === 'pdf' ? 'pdf' : DECK_TARGETS[target].extension;
  const [only, second] = deckIds;
  if (only !== undefined && second === undefined) {
    const make = (): Promise<WrittenDeck> => render(context, requireDeck(store, only), target);
    const written = await saveAs(context, 'Export deck', requireDeck(store, only).name, extension, make);
    // It may have been written onto the deck's own file.
    await checkFile(store, only);
    return written;
  }

  const folder = await platform.chooseFolder({ title: 'Export decks' });
  if (folder === null) return null;
  const result: Written = { written: [], problems: [] };
  for (const id of deckIds) {
    const stored = requireDeck(store, id);
    const file = await freePath(folder, safeFileName(stored.name), extension);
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
  if (target !== 'pdf') return writeStoredDeck(store, stored, target);
  return {
    bytes: await platform.printToPdf(writeDeckPage(stored, loadCardGame(store, stored.cardGameId))),
    problems: [],
  };
}

async function freePath(folder: string, name: string, extension: string): Promise<string> {
  for (let n = 1; ; n++) {
    const file = path.join(folder, numberedName(`${name}.${extension}`, n));
    if (!(await kindOfPath(file))) return file;
  }
}
