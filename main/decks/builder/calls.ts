import { builderCalls } from '#shared/calls/builder.ts';
import { seededRandom } from '#shared/core/random.ts';
import { listed } from '#shared/core/words.ts';
import { EMPTY_DECK } from '#shared/decks/deck.ts';
import { writeDeckPage } from '#shared/decks/files/print.ts';
import { loadCardGame } from '../../cards/games.ts';
import { handle } from '../../core/calls.ts';
import { saveAs } from '../../core/save-as.ts';
import { undoable, type UndoStep } from '../../library/journal.ts';
import { addAndOpen } from '../add.ts';
import { dropOwnFormat, putOwnFormat } from '../rules-store.ts';
import { requireDeck } from '../store.ts';
import { openPacks, packsOf } from './packs.ts';
import { proxyPage } from './proxies.ts';

export const calls = handle(builderCalls, {
  'builder:put-format': ({ cardGameId, format, run }, { store }) =>
    undoable(store, rulesStep(cardGameId, `changing ${format.name}`, run), () =>
      putOwnFormat(store, cardGameId, format),
    ),

  'builder:drop-format': ({ cardGameId, code }, { store }) =>
    undoable(store, rulesStep(cardGameId, 'dropping your rules'), () =>
      dropOwnFormat(store, cardGameId, code),
    ),

  'builder:packs': ({ cardGameId }, { store }) =>
    packsOf(loadCardGame(store, cardGameId)).map(({ title }) => title),

  'builder:open-sealed': ({ cardGameId, packs, seed }, context) => {
    const game = loadCardGame(context.store, cardGameId);
    const random = seededRandom(seed);
    const cards = packs.flatMap(({ title, count }) => openPacks(game, title, count, random).flat());
    const counts = Object.fromEntries(
      [...Map.groupBy(cards, ({ id }) => id)].map(([id, { length }]) => [id, length]),
    );
    const title = listed(packs.map((pack) => `${pack.count}× ${pack.title}`));
    return addAndOpen(context, cardGameId, {
      name: 'Sealed deck',
      deck: { ...EMPTY_DECK, pool: { title, seed, counts } },
    });
  },

  'builder:save-proxies': (input, context) =>
    saveAs(
      context,
      'Save proxies',
      `${requireDeck(context.store, input.deckId).name} (proxies)`,
      'pdf',
      async () => {
        const { html, problems } = await proxyPage(context, input);
        return { bytes: await context.platform.printToPdf(html), problems };
      },
    ),

  'builder:print-proxies': async (input, context) =>
    context.platform.print((await proxyPage(context, input)).html),

  'builder:print-list': ({ deckId }, { store, platform }) => {
    const stored = requireDeck(store, deckId);
    return platform.print(writeDeckPage(stored, loadCardGame(store, stored.cardGameId)));
  },
});

function rulesStep(cardGameId: string, label: string, run?: string): UndoStep {
  return { scope: `deck-rules/${cardGameId}`, label, topics: ['deck-rules'], run };
}
