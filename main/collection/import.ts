import type { Collection, ImportOrder, ImportPreview, ImportTotals } from '#shared/calls/collection.ts';
import { CardLookup } from '#shared/collection/card-lookup.ts';
import { labelOf, nameWithCode } from '#shared/collection/card-words.ts';
import { copiesIn, type Holding, mergeLots, wantedOf, withWanted } from '#shared/collection/holding.ts';
import { FIRST_ROWS, newCardsOf, readSheet, type Sheet } from '#shared/collection/read.ts';
import { sum } from '#shared/core/numbers.ts';
import { fileName } from '#shared/core/paths.ts';
import { hasErrors, type Problem } from '#shared/core/problem.ts';
import { encodeText } from '#shared/core/text.ts';
import type { Context } from '../core/context.ts';
import { readSource } from '../core/files.ts';
import type { Job, Progress } from '../core/job.ts';
import { type Found, Refusal, refuse } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import { changeCards, holdingsIn } from './card-store.ts';
import { catalogueOf } from './catalogues.ts';
import { saveOwnCard } from './own-catalogues.ts';
import { requireCollection } from './store.ts';

const PASTED = 'the pasted cells';

export const previewJob: Job<ImportOrder, ImportPreview | null> = {
  name: 'collection-preview',
  async run(context, order, progress) {
    const read = await readOrder(context, order, progress);
    if (!read) return null;
    const { layout, firstCards } = read.value;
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
    await store.write(['collections', 'catalogues'], () =>
      applySheet(store, requireCollection(store, order.collectionId), read.value, order.mode, from),
    );
    return totalsOf(read);
  },
};

/** Only inside `write`. Replacing leaves the want list alone, unless the table has one. */
export function applySheet(
  store: Store,
  collection: Collection,
  sheet: Sheet,
  mode: ImportOrder['mode'],
  from: string,
): void {
  for (const card of newCardsOf(sheet)) saveOwnCard(store, collection.catalogueId, card);
  if (mode === 'catalogue') return;

  const held = holdingsIn(store, collection.id);
  const changed = new Map<string, Holding>();
  if (mode === 'replace') {
    const hasWants = sheet.layout.roles.includes('want');
    for (const [id, holding] of held) {
      // What was wanted and has since arrived must not come back as wanted.
      const goal = hasWants || wantedOf(holding) === 0 ? 0 : holding.goal;
      changed.set(id, { ...holding, lots: [], goal });
    }
  }
  for (const { id, words, lots, wanted } of sheet.cards) {
    const before = changed.get(id) ?? held.get(id);
    const holding = { words, lots: mergeLots([...(before?.lots ?? []), ...lots]), goal: before?.goal ?? 0 };
    changed.set(id, wanted > wantedOf(holding) ? withWanted(holding, wanted) : holding);
  }
  changeCards(store, collection.id, `importing ${fileName(from)}`, [...changed]);
}

export function totalsOf({ value: { cards, badRows }, problems }: Found<Sheet>): ImportTotals {
  return {
    copies: sum(cards.map(({ lots }) => copiesIn(lots))),
    cards: cards.filter(({ lots }) => lots.length > 0).length,
    wanted: sum(cards.map(({ wanted }) => wanted)),
    typed: cards.filter(({ status }) => status === 'typed').length,
    added: cards.filter(({ status }) => status === 'new').length,
    badRows,
    problems,
  };
}

/** Null if it was cancelled. */
async function readOrder(
  context: Context,
  order: ImportOrder,
  progress: Progress,
): Promise<Found<Sheet> | null> {
  const catalogue = await catalogueOf(context, requireCollection(context.store, order.collectionId));
  const grows = order.grows || order.mode === 'catalogue';
  if (grows && !catalogue.isOwn) refuse('not-own', `Cards cannot be added to ${catalogue.title}.`);
  const source =
    'path' in order.source
      ? { ...(await readSource(order.source.path)), file: fileName(order.source.path) }
      : { file: PASTED, bytes: encodeText(order.source.text) };
  const { sheet, problems } = readSheet(source, new CardLookup(catalogue), {
    roles: order.roles,
    grows,
    proceed: (done, total) => {
      progress.report(done, total);
      return !progress.isCancelled();
    },
  });
  if (progress.isCancelled()) return null;
  if (!sheet) throw new Refusal(problems);
  const isAboutCopies = ({ code }: Problem): boolean => code.startsWith('no-count');
  return {
    value: sheet,
    problems: problems.filter((problem) => order.mode !== 'catalogue' || !isAboutCopies(problem)),
  };
}
