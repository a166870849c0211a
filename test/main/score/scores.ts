// A library with the module Harbour, and short ways to score in it.
import { listPlayers } from '#main/library/players/store.ts';
import { findPlay, recentPlays } from '#main/library/plays/store.ts';
import { openLibrary } from '#test/support/library.ts';
import { modulePlist } from '#test/support/samples.ts';

export const box = (title) => ({ title, type: 'textbox' });
export const sheetAt = ({ route }) => route.path[1];

export async function openScores(options) {
  const library = await openLibrary(options);
  await library.import(...library.write({ 'harbour.plist': modulePlist([box('Fish'), box('Boats')]) }));
  return scoresIn(library);
}

export function scoresIn(library) {
  const { store } = library.context;
  const call = (verb, input) => library.call(`score:${verb}`, input);
  const edit = async (sheetId, ...edits) => {
    for (const one of edits) await call('edit', { sheetId, edit: one });
  };

  /** `table` has each player's name and answers, such as `Red 3 4, Blue 9`. Returns the sheet's id. */
  const begin = async (table, { edits = [], ...request } = {}) => {
    const columns = table.split(', ').map((column) => column.split(' '));
    const sheetId = await call('start', { moduleId: 'harbour', players: columns.length, ...request });
    for (const [index, [name, ...points]] of columns.entries()) {
      const answers = points.map((answer, control) => ({ kind: 'answer', seat: index + 1, control, answer }));
      await edit(sheetId, { kind: 'name', seat: index + 1, name }, ...answers);
    }
    await edit(sheetId, ...edits);
    return sheetId;
  };

  return {
    library,
    store,
    call,
    edit,
    begin,
    /** As `begin`, and finishes it. Returns the play's id. */
    play: async (table, options) => call('finish', { sheetId: await begin(table, options) }),
    sheet: (sheetId) => call('sheet', { sheetId }),
    undo: (scope) => library.call('journal:undo', { scope }),
    write: (change) => store.write([], change),
    logged: (playId) => findPlay(store, playId),
    log: () => recentPlays(store, 99),
    results: (playId) =>
      findPlay(store, playId).seats.map(({ name, score, rank }) => `${rank}. ${name} ${score}`),
    idOf: (name) => listPlayers(store).find((player) => player.name === name).id,
  };
}
