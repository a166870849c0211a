import { historyCalls } from '#shared/calls/history.ts';
import { PLAYERS_SCOPE } from '#shared/library/player.ts';
import { handle } from '../core/calls.ts';
import { askWhereToSave, saveAs } from '../core/save-as.ts';
import { pictureUrl } from '../library/games/pictures.ts';
import { findGame, listGameNames } from '../library/games/store.ts';
import { undoable } from '../library/journal.ts';
import { mergePlayers } from '../library/players/merge.ts';
import { changePlayer, listPlayers, requirePlayer } from '../library/players/store.ts';
import { totalsOfDeck } from '../library/plays/record.ts';
import { lastTable } from '../library/plays/results.ts';
import { findPlay, recentPlays } from '../library/plays/store.ts';
import { dropSetting, getSetting, putSetting } from '../store/settings.ts';
import { choosePhotos } from './photos.ts';
import { choices, findPlays, hintsFor, statistics } from './queries.ts';
import { formSetting, savePlay } from './save.ts';

export const calls = handle(historyCalls, {
  'history:games': (_input, { store }) => listGameNames(store),

  'history:players': (_input, { store }) => listPlayers(store),

  'history:choices': (_input, { store }) => choices(store),

  'history:plays': ({ filter, ...range }, { store }) => findPlays(store, filter, range),

  'history:play': async ({ playId }, context) => {
    const parts = await context.parts('offers');
    const play = findPlay(context.store, playId);
    if (!play) return null;
    const offers = parts.flatMap((offer) => offer(context, { gameId: play.gameId, playId }));
    return {
      play,
      bggId: findGame(context.store, play.gameId)?.bggId ?? null,
      offers: offers.filter(({ purpose }) => purpose === 'score' || purpose === 'set-up'),
    };
  },

  'history:statistics': (filter, { store }) => statistics(store, filter),

  'history:deck-record': ({ deckId }, { store }) => totalsOfDeck(store, deckId),

  'history:last-table': (_input, { store }) => ({
    seats: lastTable(store),
    location: recentPlays(store, 1)[0]?.location ?? '',
  }),

  'history:hints': ({ gameId }, context) => hintsFor(context, gameId),

  'history:save': ({ playId, play }, { store }) =>
    store.write(['plays', 'players', 'games'], () => savePlay(store, playId, play)),

  'history:keep-form': ({ playId, form }, { store }) =>
    store.write([], () =>
      form === null ? dropSetting(store, formSetting(playId)) : putSetting(store, formSetting(playId), form),
    ),

  'history:kept-form': ({ playId }, { store }) => getSetting(store, formSetting(playId)) ?? null,

  'history:choose-photos': (_input, context) => choosePhotos(context),

  'history:photo': ({ id }, { store }) => pictureUrl(store, id),

  'history:change-player': ({ playerId, ...changes }, { store }) => {
    const label = `changing ${requirePlayer(store, playerId).name}`;
    return undoable(store, { scope: PLAYERS_SCOPE, label, topics: ['players', 'plays', 'sheets'] }, () =>
      changePlayer(store, playerId, changes),
    );
  },

  'history:merge-players': ({ fromId, intoId }, { store }) => {
    const label = `merging ${requirePlayer(store, fromId).name} into ${requirePlayer(store, intoId).name}`;
    return undoable(store, { scope: PLAYERS_SCOPE, label, topics: ['players', 'plays', 'sheets'] }, () =>
      mergePlayers(store, fromId, intoId),
    );
  },

  'history:export': async (filter, context) => {
    const { exportJob } = await import('./export.ts');
    const file = await askWhereToSave(context, 'Export plays', 'Plays', 'csv');
    return file === null
      ? null
      : context.platform.runInBackground(exportJob, { filter, file }, 'Exporting plays');
  },

  'history:save-picture': ({ name, png }, context) =>
    saveAs(context, 'Save the picture', name, 'png', () => ({ bytes: Buffer.from(png, 'base64') })),
});
