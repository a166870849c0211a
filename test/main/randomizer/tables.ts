// A library with a game in it, and short ways to use its table.
import { recentPlays } from '#main/library/plays/store.ts';
import { openLibrary } from '#test/support/library.ts';
import { ORCHARD } from '#test/support/samples.ts';

export const idsOf = (cards) => cards.map(({ id }) => id).sort();

export function tableFor(gameId, library) {
  const call = (verb, input) => library.call(`randomizer:${verb}`, { gameId, ...input });
  const view = () => call('view');
  const cards = async () => idsOf((await view()).setup.cards);
  return {
    library,
    call,
    view,
    cards,
    set: (changes) => call('set', { changes }),
    draw: () => call('draw').then(cards),
    paste: (code) => call('open-code', { code }),
    /** Such as `bane moat`. */
    extras: async () => (await view()).setup.extras.map(({ role, id }) => `${role} ${id}`).sort(),
    log: () => recentPlays(library.context.store, 99),
  };
}

export async function bundledTable(gameId = 'dominion') {
  return tableFor(gameId, await openLibrary({ starter: true }));
}

export async function orchardTable(files = ORCHARD) {
  const library = await openLibrary();
  library.write(files);
  await library.import('orchard');
  return tableFor('orchard', library);
}
