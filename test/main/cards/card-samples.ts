// Card lists in the shape of real ones, with text and new cards of our own invention.

const COLUMNS = [
  'Name',
  'Set',
  'Imagefile',
  'Side',
  'Culture',
  'Type',
  'Twilight',
  'Strength',
  'Vitality',
  'Resistance',
  'Signet/Site#',
  'Unique',
  'Rarity',
  'Card#',
  'Notes',
  'Lore',
  'Text',
];

export function lackeyList(rows) {
  return [COLUMNS, ...rows.map((row) => COLUMNS.map((column) => row[column] ?? ''))]
    .map((cells) => `${cells.join('\t')}\n`)
    .join('');
}

export const LACKEY_LIST = lackeyList([
  {
    Name: 'Aragorn, Ranger of the North',
    Imagefile: 'LOTR01089',
    Lore: '"Sample lore," it begins',
    Text: 'Sample text: juggle three turnips.',
  },
  {
    Name: 'Púca, Keeper of Bees',
    Set: 'The Orchard',
    Imagefile: 'LOTR20007',
    Side: 'Free Peoples',
    Culture: 'Beorning',
    Type: 'Companion - Bear',
    Twilight: 3,
    Strength: 7,
    Vitality: 4,
    'Signet/Site#': 'Gandalf',
    Unique: 'U',
    Rarity: 'R',
    Text: 'Sample text: count the hives.',
  },
]);

export const GEMP_LIST = `{
  # A comment
  1_89: {
    title: Aragorn
    gametext: <b>Sample:</b> peel&nbsp;a turnip.<br>Then another.
  }
  51_5: { gametext: "Sample errata." }
  104_3: {
    cardInfo: { rarity: "_" }
    title: Cider Press
    twilight: 2
    type: Site
    block: Shadows
    keywords: [
      Dwelling
      Damage+1
    ]
    gametext: Sample text: press apples.
  }
}
`;

/** One grey pixel. */
export const PICTURE = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==',
  'base64',
);
