import { deckListCalls, deckPreferences } from '#shared/calls/deck-list.ts';
import { writeCsv } from '#shared/core/table.ts';
import { decodeText, encodeText } from '#shared/core/text.ts';
import { loadCardGame } from '../../cards/games.ts';
import { handle } from '../../core/calls.ts';
import { checkSize } from '../../core/files.ts';
import { orRefuse, refuse } from '../../core/refusal.ts';
import { saveAs } from '../../core/save-as.ts';
import { moveToBin, takeOutOfBin } from '../../library/bin.ts';
import { getSetting, putSetting } from '../../store/settings.ts';
import type { Store } from '../../store/store.ts';
import { addAndOpen } from '../add.ts';
import { DECK_FILES, readAnyDeck, writeStoredDeck } from '../files.ts';
import { deckKind } from '../item-kind.ts';
import { settingsOf } from '../settings-store.ts';
import { starterDecks } from '../starters.ts';
import { findDeck, isEdited, requireDeck } from '../store.ts';
import { exportDecks } from './export.ts';
import { decksHolding, deckSummaries, duplicateDeck, heldByBuiltDecks, setBuilt, setTag } from './store.ts';

const PREFERENCES = 'deck-preferences';

export const calls = handle(deckListCalls, {
  'deck-list:preferences': (_input, { store }) =>
    deckPreferences.parse(JSON.parse(getSetting(store, PREFERENCES) ?? '{}')),

  'deck-list:set-preferences': (preferences, { store }) =>
    store.write(['deck-preferences'], () => putSetting(store, PREFERENCES, JSON.stringify(preferences))),

  'deck-list:list': ({ cardGameId }, { store }) => deckSummaries(store, { cardGameId }),

  'deck-list:deck': ({ deckId }, { store }) => deckSummaries(store, { id: deckId })[0] ?? null,

  'deck-list:contents': ({ deckIds }, { store }) =>
    deckIds
      .flatMap((id) => findDeck(store, id) ?? [])
      .map((stored) => ({
        id: stored.id,
        deck: stored.deck,
        format: settingsOf(store, stored.id).formatCode,
        edited: stored.path !== null && isEdited(stored),
      })),

  'deck-list:tag': ({ deckIds, tag, on }, { store }) =>
    changeEach(store, deckIds, (id) => setTag(store, id, tag, on)),

  'deck-list:set-built': ({ deckIds, built }, { store }) =>
    changeEach(store, deckIds, (id) => setBuilt(store, id, built)),

  'deck-list:set-in-bin': ({ deckIds, inBin }, { store }) =>
    changeEach(store, deckIds, (id) => (inBin ? moveToBin : takeOutOfBin)(store, deckKind, id)),

  'deck-list:duplicate': ({ deckIds }, { store }) =>
    changeEach(store, deckIds, (id) => {
      const model = requireDeck(store, id);
      duplicateDeck(store, model, `${model.name} (copy)`);
    }),

  'deck-list:held': ({ deckId }, { store }) =>
    heldByBuiltDecks(store, requireDeck(store, deckId).cardGameId, deckId),

  'deck-list:holding': ({ cardGameId, cardIds }, { store }) => decksHolding(store, cardGameId, cardIds),

  'deck-list:paste': ({ cardGameId, text }, context) => {
    if (text.trim() === '') refuse('empty-clipboard', 'The clipboard has no text. Copy a deck list first.');
    const source = { file: 'Pasted deck', bytes: encodeText(text) };
    checkSize(source.bytes.length, source.file, DECK_FILES);
    const { value, problems } = orRefuse(readAnyDeck(context.store, source, cardGameId));
    return addAndOpen(context, value.cardGameId, value, problems);
  },

  'deck-list:starters': ({ cardGameId }, { store }) => starterDecks(loadCardGame(store, cardGameId)),

  'deck-list:copy-starter': ({ cardGameId, starterId }, context) => {
    const starter = starterDecks(loadCardGame(context.store, cardGameId)).find(({ id }) => id === starterId);
    const { name, deck } = starter ?? refuse('not-found', `There is no starter “${starterId}”.`);
    return addAndOpen(context, cardGameId, { name: /starter/i.test(name) ? name : `${name} starter`, deck });
  },

  'deck-list:export': ({ deckIds, target }, context) => exportDecks(context, deckIds, target),

  'deck-list:as-text': ({ deckId, target }, { store }) => {
    const { bytes, problems } = writeStoredDeck(store, requireDeck(store, deckId), target);
    return { text: decodeText(bytes), problems };
  },

  'deck-list:export-missing': ({ deckId, missing }, context) => {
    const title = `${requireDeck(context.store, deckId).name} (missing)`;
    const rows = missing.map(({ id, name, need, have }) => [id, name, need - have, need, have]);
    return saveAs(context, 'Export missing cards', title, 'csv', () => ({
      bytes: encodeText(writeCsv([['ID', 'Name', 'Missing', 'Need', 'Have'], ...rows])),
    }));
  },
});

function changeEach(
  store: Store,
  deckIds: readonly string[],
  change: (id: string) => unknown,
): Promise<void> {
  return store.write(['decks'], () => deckIds.forEach(change));
}
