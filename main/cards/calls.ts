import { cardGameCalls } from '#shared/calls/cards.ts';
import { LOTR } from '#shared/cards/lotr/definition.ts';
import type { Problem } from '#shared/core/problem.ts';
import { handle } from '../core/calls.ts';
import { readSource } from '../core/files.ts';
import { UNWATCHED } from '../core/job.ts';
import { problemsOf } from '../core/refusal.ts';
import { previewFields, takeFieldJob } from './fields.ts';
import { listCardGames, loadCardGame, sendCardGame } from './games.ts';
import { addCardList, cardListFormat } from './lotr/list-format.ts';
import { listItem } from './lotr/list-kind.ts';
import { listsIn } from './lotr/list-store.ts';
import { countPictures, readCardPicture } from './pictures.ts';
import { forgetFailures } from './pictures/download.ts';
import { changePictureSources, pictureSettings } from './pictures/settings.ts';
import { GAME_TOPICS, requireStoredGame } from './store.ts';

/** A game of more printings takes too long to lay out anew for main. */
const MOST_IN_MAIN = 10_000;

export const calls = handle(cardGameCalls, {
  'cards:games': (_input, { store }) => listCardGames(store),
  'cards:game': ({ gameId, have }, { store }) => sendCardGame(store, gameId, have),
  'cards:choose-game': async (_input, context) =>
    (await import('./import/choose.ts')).chooseCardGame(context),
  'cards:fields': ({ gameId }, { store }) => previewFields(store, gameId),

  'cards:take-field': (choice, context) =>
    requireStoredGame(context.store, choice.gameId).printings > MOST_IN_MAIN
      ? context.platform.runInBackground(takeFieldJob, choice, 'Sorting the cards anew')
      : takeFieldJob.run(context, choice, UNWATCHED),

  'cards:rename': ({ gameId, title }, { store }) =>
    store.write(GAME_TOPICS, () => {
      store.run('UPDATE card_games SET title = ? WHERE id = ?', title, requireStoredGame(store, gameId).id);
    }),

  'cards:sources': async ({ gameId }, { store }) => {
    const settings = pictureSettings(store, gameId);
    return {
      ...settings,
      lists: gameId === LOTR.id ? listsIn(store).map(listItem) : [],
      inFolder:
        settings.folder === null ? null : await countPictures(loadCardGame(store, gameId), settings.folder),
    };
  },

  'cards:get-text': async ({ list }, context) => {
    const { getCardText, getCouncilText } = await import('./lotr/get-text.ts');
    await (list === 'decipher' ? getCardText : getCouncilText)(context);
  },

  'cards:choose-lists': async (_input, context) => {
    const filters = [{ name: 'Card lists', extensions: cardListFormat.extensions }];
    const outcome = { added: 0, problems: [] as Problem[] };
    for (const file of await context.platform.chooseFiles({ title: 'Add card lists', filters })) {
      const { item, problems } = await readSource(file)
        .then((source) => addCardList(context, source, file))
        .catch((failure: unknown) => ({ item: undefined, problems: problemsOf(failure) }));
      if (item) outcome.added++;
      outcome.problems = outcome.problems.concat(problems);
    }
    return outcome;
  },

  'cards:picture-settings': ({ gameId }, { store }) => pictureSettings(store, gameId),

  'cards:picture-folder': async ({ gameId, action }, { store, platform }) => {
    const folder =
      action === 'choose' ? await platform.chooseFolder({ title: 'Folder of card pictures' }) : null;
    if (folder === null && action === 'choose') return;
    await store.write([], () => {
      changePictureSources(store, gameId, { folder });
    });
  },

  'cards:allow-hosts': ({ gameId, hosts }, { store }) => {
    forgetFailures();
    return store.write([], () => {
      changePictureSources(store, gameId, { allowedHosts: hosts });
    });
  },

  'cards:picture': ({ gameId, cardId, side }, context) => readCardPicture(context, gameId, cardId, side),
});
