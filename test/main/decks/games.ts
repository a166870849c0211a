import { LACKEY_MAGIC, OCTGN, orchardPlugin, POKEMON, SCRYFALL } from '#test/main/cards/game-samples.ts';
import { openLibrary } from '#test/support/library.ts';

const FILES = {
  magic: { 'magic/cards.json': SCRYFALL },
  pokemon: { 'pokemon/sv1.json': POKEMON },
  orchard: orchardPlugin(),
  lackey: {
    'lackey/plugininfo.txt': ['Deck', 'Sideboard']
      .map((zone) => `<deckzone><label>${zone}</label></deckzone>`)
      .join(''),
    'lackey/updatelist.txt': 'magic\t01-02-24\n',
    'lackey/sets/cards.txt': LACKEY_MAGIC,
  },
  harbour: Object.fromEntries(Object.entries(OCTGN).map(([name, text]) => [`harbour/${name}`, text])),
};

/** A library with some of the made-up games. */
export async function openWithGames(...names) {
  const library = await openLibrary({ starter: true });
  const add = async (name) => {
    library.write(FILES[name]);
    await library.import(name);
  };
  for (const name of names) await add(name);
  const run = (command, file, content, ...flags) =>
    library.cli('deck', command, ...library.write({ [file]: content }), ...flags);
  return {
    ...library,
    add,
    show: (...args) => run('show', ...args),
    check: (list, ...flags) => run('check', 'list.txt', list, ...flags),
  };
}

export function linesOf({ cards }) {
  return cards.map(({ zone, quantity, name }) => `${zone} ${quantity} ${name}`);
}
