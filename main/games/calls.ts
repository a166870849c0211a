// The app starts with these calls, so what the first screen does not need is loaded when it is asked for.
import { gamesCalls } from '#shared/calls/games.ts';
import { PURPOSES } from '#shared/calls/offers.ts';
import { handle } from '../core/calls.ts';
import { hiddenTools, setToolHidden } from './hidden-tools.ts';
import { latestPlays, listShelf, yearSoFar } from './shelf.ts';

export const calls = handle(gamesCalls, {
  'games:shelf': (_input, { store }) => listShelf(store),
  'games:lately': (_input, { store }) => ({ plays: latestPlays(store), year: yearSoFar(store) }),
  'games:offers': async (subject, context) =>
    (await context.parts('offers'))
      .flatMap((offers) => offers(context, subject))
      .sort(
        (a, b) =>
          PURPOSES.indexOf(a.purpose) - PURPOSES.indexOf(b.purpose) || (b.usedAt ?? 0) - (a.usedAt ?? 0),
      ),
  'games:hidden-tools': (_input, { store }) => hiddenTools(store),
  'games:hide-tool': ({ tool, isHidden }, { store }) => setToolHidden(store, tool, isHidden),

  'games:view': async ({ id }, { store }) => (await import('./view.ts')).viewGame(store, id),
  'games:add': async ({ title }, { store }) => (await import('./edits.ts')).shelveGame(store, title),
  'games:change': async ({ id, changes, run }, { store }) =>
    (await import('./edits.ts')).changeGame(store, id, changes, run),
  'games:merge': async ({ id, intoId }, { store }) =>
    (await import('./edits.ts')).mergeInto(store, id, intoId),
  'games:set-cover': async ({ id, picture }, { store }) =>
    (await import('./covers.ts')).setCover(store, id, picture),
  'games:picture': async ({ id }, { store }) =>
    (await import('../library/games/pictures.ts')).pictureUrl(store, id),
  'games:people': async (_input, { store }) => (await import('./people.ts')).listPeople(store),
  'games:played-by': async ({ playerIds }, { store }) =>
    (await import('./people.ts')).playedBy(store, playerIds),

  'games:choose-files': async (_input, { platform }) =>
    platform.chooseFiles({
      title: 'Import plays or games',
      filters: [(await import('./import/format.ts')).playLogFormat].map(({ name, extensions }) => ({
        name,
        extensions,
      })),
    }),
  'games:preview': async (request, { platform }) => {
    platform.requireChosen(request.paths);
    return platform.runInBackground((await import('./import/jobs.ts')).previewJob, request, 'Reading');
  },
  'games:import': async (request, { platform }) => {
    platform.requireChosen(request.paths);
    return platform.runInBackground((await import('./import/jobs.ts')).importLogJob, request, 'Importing');
  },
});
