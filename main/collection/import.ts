import type { Collection, ImportOrder, ImportPreview, ImportTotals } from '#shared/calls/collection.ts';
import { lookupFor } from '#shared/collection/card-lookup.ts';
import { labelOf, nameWithCode } from '#shared/collection/card-words.ts';
import {
  copiesIn,
  forTradeIn,
  type Holding,
  mergeLots,
  wantedOf,
  withWanted,
} from '#shared/collection/holding.ts';
import { paidFor } from '#shared/collection/price.ts';
import { FIRST_ROWS, newCardsOf, readCollection, type CollectionFile } from '#shared/collection/read.ts';
import { sum } from '#shared/core/numbers.ts';
import { fileName } from '#shared/core/paths.ts';
import { hasErrors, type Problem, type Source } from '#shared/core/problem.ts';
import { encodeText } from '#shared/core/text.ts';
import type { Context } from '../core/context.ts';
import { checkSize, readSource } from '../core/files.ts';
import type { Job, Progress } from '../core/job.ts';
import { type Found, Refusal, refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import { type Changes, holdingsIn, putHoldings } from './card-store.ts';
import { catalogueOf } from './catalogues.ts';
import { collectionFormat } from './format.ts';
import { saveOwnCards } from './own-catalogues.ts';
import { recordCollectionStep } from './steps.ts';
import { requireCollection, setFile } from './store.ts';

const PASTED = 'the pasted cells';

export const previewJob: Job<ImportOrder, ImportPreview | null> = {
  name: 'collection-preview',
  async run(context, order, progress) {
    const read = await readOrder(context, order, progress);
    if (!read) return null;
    const { layout, firstCards, isCardList } = read.value;
    const rows = layout.rows.slice(0, FIRST_ROWS).map(({ line, cells }) => {
      const card = firstCards.get(line);
      const label = card && nameWithCode({ ...card.words, name: labelOf(card.words) });
      return { line, cells, card: card && label ? { label, status: card.status } : null };
    });
    return {
      ...totalsOf(read),
      headings: layout.headings,
      roles: layout.roles,
      rowCount: layout.rows.length,
      rows,
      isCardList,
    };
  },
};

/** All or nothing: the collection changes in one transaction, after the last row has been read. */
export const importJob: Job<ImportOrder & { skipsBadRows: boolean }, ImportTotals | null> = {
  name: 'collection-import',
  async run(context, order, progress) {
    const { store } = context;
    const read = await readOrder(context, order, progress);
    if (!read || progress.isCancelled()) return null;
    const isForgiven = ({ code }: Problem): boolean => order.skipsBadRows && code === 'bad-row';
    if (hasErrors(read.problems.filter((problem) => !isForgiven(problem)))) throw new Refusal(read.problems);
    const from = 'path' in order.source ? order.source.path : PASTED;
    await store.write([], () =>
      applyFile(store, requireCollection(store, order.collectionId), read.value, { mode: order.mode, from }),
    );
    return totalsOf(read);
  },
};

/** Inside a write, as one step of Undo. */
export function applyFile(
  store: Store,
  collection: Collection,
  file: CollectionFile,
  {
    mode,
    from,
    dropped,
  }: { mode: ImportOrder['mode']; from: string; dropped?: { path: string | null; digest: string } },
): void {
  const step = {
    label: `importing ${fileName(from)}`,
    changesCatalogue: true,
    isFromFile: dropped !== undefined,
  };
  const bringsCopies = mode !== 'catalogue' && !file.isCardList;
  const isChecklist =
    !bringsCopies || file.cards.some(({ status, lots }) => status === 'new' && lots.length === 0);
  recordCollectionStep(store, collection.id, step, () => {
    saveOwnCards(store, collection.catalogueId, newCardsOf(file), isChecklist);
    if (bringsCopies) putHoldings(store, collection.id, changesFor(store, collection, file, mode));
    if (dropped) setFile(store, collection.id, dropped.path, dropped.digest);
  });
}

/** Replacing leaves the want list alone, unless the table has one. */
function changesFor(
  store: Store,
  collection: Collection,
  file: CollectionFile,
  mode: ImportOrder['mode'],
): Changes {
  const held = holdingsIn(store, collection.id);
  const changed = new Map<string, Holding>();
  if (mode === 'replace') {
    const hasWants = file.layout.roles.includes('want');
    for (const [id, holding] of held) {
      // What was wanted and has since arrived must not come back as wanted.
      const goal = hasWants || wantedOf(holding) === 0 ? 0 : holding.goal;
      changed.set(id, { ...holding, lots: [], goal });
    }
  }
  for (const { id, words, lots, wanted } of file.cards) {
    const before = changed.get(id) ?? held.get(id);
    const holding = { words, lots: mergeLots([...(before?.lots ?? []), ...lots]), goal: before?.goal ?? 0 };
    changed.set(id, wanted > wantedOf(holding) ? withWanted(holding, wanted) : holding);
  }
  return changed;
}

export function totalsOf({ value: { cards, badRows }, problems }: Found<CollectionFile>): ImportTotals {
  const all = cards.flatMap(({ lots }) => lots);
  return {
    copies: copiesIn(all),
    foils: copiesIn(all.filter(({ foil }) => foil)),
    forTrade: forTradeIn(all),
    paid: paidFor(all),
    cards: cards.filter(({ lots }) => lots.length > 0).length,
    wanted: sum(cards.map(({ wanted }) => wanted)),
    typed: cards.filter(({ status }) => status === 'typed').length,
    added: cards.filter(({ status }) => status === 'new').length,
    badRows,
    problems,
  };
}

export async function readFile(path: string): Promise<Source> {
  const source = await readSource(path);
  checkSize(source.bytes.length, path, collectionFormat);
  return source;
}

/** Null if it was cancelled. */
async function readOrder(
  context: Context,
  order: ImportOrder,
  progress: Progress,
): Promise<Found<CollectionFile> | null> {
  const catalogue = await catalogueOf(context, requireCollection(context.store, order.collectionId));
  const grows = order.grows || order.mode === 'catalogue';
  if (grows && !catalogue.isOwn) refuse('not-own', `Cards cannot be added to ${catalogue.title}.`);
  const source =
    'path' in order.source
      ? { ...(await readFile(order.source.path)), file: fileName(order.source.path) }
      : { file: PASTED, bytes: encodeText(order.source.text) };
  const { file, problems } = readCollection(source, lookupFor(catalogue), {
    roles: order.roles,
    grows,
    oneEach: order.oneEach,
    proceed: (done, total) => {
      progress.report(done, total);
      return !progress.isCancelled();
    },
  });
  if (progress.isCancelled()) return null;
  if (!file) throw new Refusal(problems);
  const isAboutCopies = ({ code }: Problem): boolean => code.startsWith('no-count');
  return {
    value: file,
    problems: problems.filter((problem) => order.mode !== 'catalogue' || !isAboutCopies(problem)),
  };
}
