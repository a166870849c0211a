import { cellOf, entriesOf, type Entry, entryOf, readSetEntry, type Shape } from './shapes.ts';

const KEPT = [
  'name',
  'supertype',
  'subtypes',
  'types',
  'hp',
  'convertedRetreatCost',
  'evolvesFrom',
  'number',
  'rarity',
  'regulationMark',
  'artist',
  'flavorText',
];

/** The Pokémon TCG data, whose files name a card's set only in its id, and its API. */
export const POKEMON: Shape = {
  game: { id: 'pokemon', title: 'Pokémon TCG', family: 'pokemon' },
  fits: ({ supertype }) => /^(pok.mon|trainer|energy)$/i.test(cellOf(supertype).normalize('NFC')),

  prepare: ({ known }) =>
    known
      .set('types', { role: 'faction', kind: 'list' })
      .set('subtypes', { role: 'traits', kind: 'list' })
      .set('convertedRetreatCost', { key: 'retreat', role: null, kind: 'number' }),

  read: (entry, { legalities, sets }) => {
    const [id, name] = [cellOf(entry.id), cellOf(entry.name)];
    if (!name) return null;
    const stated = readSetEntry(entryOf(entry.set));
    if (stated) sets.set(stated.set.id, stated);
    const { large, small } = entryOf(entry.images);
    const modifiers = (list: unknown): string =>
      entriesOf(list)
        .map(({ type, value }) => `${cellOf(type)} ${cellOf(value)}`)
        .join(', ');
    const cells = Object.entries({
      ...Object.fromEntries(KEPT.map((key) => [key, cellOf(entry[key])])),
      set: stated?.set.id ?? id.replace(/-[^-]*$/, ''),
      text: textOf(entry),
      weaknesses: modifiers(entry.weaknesses),
      resistances: modifiers(entry.resistances),
      image: cellOf(large ?? small),
    });
    return {
      id: id || name,
      cells: [...cells, ...legalities.cells(Object.entries(entryOf(entry.legalities)))],
    };
  },
};

function textOf({ abilities, attacks, rules }: Entry): string {
  const symbols = (cost: unknown): string =>
    cellOf(cost)
      .split(', ')
      .flatMap((energy) => (energy ? `[${energy}]` : []))
      .join('');
  return [
    ...entriesOf(abilities).map(
      ({ type, name, text }) => `<b>${cellOf(type)}: ${cellOf(name)}</b> ${cellOf(text)}`,
    ),
    ...entriesOf(attacks).map(
      ({ cost, name, damage, text }) =>
        `${symbols(cost)} <b>${[name, damage].map(cellOf).join(' ').trim()}</b> ${cellOf(text)}`,
    ),
    ...(Array.isArray(rules) ? rules.map(cellOf) : []),
  ]
    .map((line) => line.trim())
    .join('\n');
}
