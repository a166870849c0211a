// Card games in the shapes that their communities publish, with cards of our own invention.
import fs from 'node:fs';
import { seededRandom } from '#shared/core/random.ts';

const FORMATS = ['standard', 'pioneer', 'modern', 'legacy', 'pauper', 'vintage', 'commander'];
const legalIn = (standing = {}) => ({
  ...Object.fromEntries(FORMATS.map((code) => [code, 'legal'])),
  ...standing,
});
const picturesAt = (address) => ({ small: `${address}-small.jpg?1`, normal: `${address}.jpg?1` });

function scryfallCard(number, name, facts, host) {
  return {
    object: 'card',
    id: `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`,
    name,
    lang: 'en',
    released_at: '2024-11-15',
    layout: 'normal',
    image_uris: picturesAt(`${host}/front/${number}`),
    mana_cost: '',
    cmc: 0,
    colors: [],
    color_identity: facts.colors ?? [],
    keywords: [],
    legalities: legalIn(),
    set: 'fdn',
    set_name: 'First Dawn',
    collector_number: String(number),
    rarity: 'common',
    ...facts,
  };
}

/** Seven printings of six cards. */
export function scryfallCards(host = 'https://pictures.example') {
  const fox = {
    mana_cost: '{1}{R}',
    cmc: 2,
    type_line: 'Creature — Fox',
    oracle_text: 'Haste\n{R}, {T}: Ember Fox singes a turnip.',
    power: '2',
    toughness: '1',
    colors: ['R'],
    keywords: ['Haste'],
    flavor_text: 'It warms the henhouse first.',
  };
  const face = (name, side, facts) => ({ name, image_uris: picturesAt(`${host}/${side}/30`), ...facts });
  return [
    [12, 'Ember Fox', fox],
    [
      7,
      'Ember Fox',
      { ...fox, set: 'dsk', set_name: 'Late Dusk', released_at: '2025-03-01', rarity: 'rare' },
    ],
    [
      45,
      'Tide Caller',
      {
        mana_cost: '{2}{U}',
        cmc: 3,
        type_line: 'Legendary Creature — Otter Wizard',
        oracle_text: 'When Tide Caller enters, hum a shanty.',
        power: '2',
        toughness: '3',
        colors: ['U'],
        rarity: 'mythic',
      },
    ],
    [
      60,
      'Borrowed Hour',
      {
        mana_cost: '{U}',
        cmc: 1,
        type_line: 'Sorcery',
        oracle_text: 'Wind the clock.',
        colors: ['U'],
        legalities: legalIn({ standard: 'not_legal', modern: 'banned', vintage: 'restricted' }),
      },
    ],
    [
      90,
      'Mountain',
      { type_line: 'Basic Land — Mountain', oracle_text: '({T}: Add {R}.)', color_identity: ['R'] },
    ],
    [
      20,
      'Sow // Reap',
      {
        layout: 'split',
        mana_cost: '{G} // {2}{B}',
        cmc: 4,
        type_line: 'Sorcery // Instant',
        colors: ['B', 'G'],
        card_faces: [
          { name: 'Sow', mana_cost: '{G}', type_line: 'Sorcery', oracle_text: 'Plant a bean.' },
          { name: 'Reap', mana_cost: '{2}{B}', type_line: 'Instant', oracle_text: 'Pick a bean.' },
        ],
      },
    ],
    [
      30,
      'Mild Miller // Moonlit Mauler',
      {
        layout: 'transform',
        image_uris: undefined,
        mana_cost: undefined,
        colors: undefined,
        color_identity: ['G'],
        cmc: 1,
        type_line: 'Creature — Human // Creature — Werewolf',
        card_faces: [
          face('Mild Miller', 'front', {
            mana_cost: '{G}',
            type_line: 'Creature — Human',
            oracle_text: 'Grinds barley by day.',
            colors: ['G'],
            power: '1',
            toughness: '1',
          }),
          face('Moonlit Mauler', 'back', {
            mana_cost: '',
            type_line: 'Creature — Werewolf',
            oracle_text: 'Howls at the sails.',
            colors: ['G'],
            power: '3',
            toughness: '3',
          }),
        ],
      },
    ],
  ].map(([number, name, facts]) => scryfallCard(number, name, facts, host));
}

/** As Scryfall writes its files: a card on each line. */
export function jsonLines(cards) {
  return `[\n${cards.map((card) => JSON.stringify(card)).join(',\n')}\n]\n`;
}

export const SCRYFALL = jsonLines(scryfallCards());

export const POKEMON = JSON.stringify(
  [
    {
      id: 'sv1-1',
      name: 'Sproutle',
      supertype: 'Pokémon',
      subtypes: ['Basic'],
      hp: '60',
      types: ['Grass'],
      attacks: [{ name: 'Nibble', cost: ['Grass', 'Colorless'], damage: '20', text: 'Eat a leaf.' }],
      number: '1',
      rarity: 'Common',
      legalities: { standard: 'Legal' },
      images: { large: 'https://pictures.example/sv1/1.png' },
    },
    {
      id: 'sv1-2',
      name: 'Picnic Basket',
      supertype: 'Trainer',
      subtypes: ['Item'],
      rules: ['Share a sandwich.'],
      number: '2',
      rarity: 'Uncommon',
      legalities: { standard: 'Legal' },
    },
    {
      id: 'sv1-3',
      name: 'Grass Energy',
      supertype: 'Energy',
      subtypes: ['Basic'],
      number: '3',
      legalities: { standard: 'Legal' },
    },
  ],
  null,
  2,
);

export const ARKHAM = JSON.stringify([
  {
    code: '01001',
    name: 'Ida Marsh',
    subname: 'The Lamplighter',
    pack_code: 'core',
    pack_name: 'Core Set',
    position: 1,
    type_code: 'investigator',
    faction_code: 'seeker',
    traits: 'Civic. Scholar.',
    text: '[reaction] After dusk: <b>Light</b> a [[Lamp]].',
    back_text: '<b>Deck size</b>: 30.',
    deck_limit: 1,
    imagesrc: '/bundles/cards/01001.png',
  },
  {
    code: '01002',
    name: 'Brass Lamp',
    pack_code: 'core',
    pack_name: 'Core Set',
    position: 2,
    type_code: 'asset',
    faction_code: 'neutral',
    cost: 2,
    traits: 'Item. Lamp.',
    text: '[action]: Trim the wick.',
    deck_limit: 2,
  },
]);

export const COCKATRICE = `<?xml version="1.0" encoding="UTF-8"?>
<cockatrice_carddatabase version="4">
<sets><set><name>FDN</name><longname>First Dawn</longname></set></sets>
<cards>
<card><name>Ember Fox</name><text>{R}: Singe a turnip.</text>
<prop><type>Creature — Fox</type><cmc>2</cmc><colors>R</colors><format-modern>legal</format-modern></prop>
<set num="12" rarity="common">FDN</set><set num="7" rarity="rare">DSK</set></card>
<card><name>Tide Caller</name><text>Hum.</text><prop><type>Creature — Otter</type><cmc>3</cmc><colors>U</colors></prop><set num="45">FDN</set></card>
</cards>
</cockatrice_carddatabase>
`;

export const OCTGN = {
  'definition.xml': `<?xml version="1.0"?>
<game name="Harbour Wars" id="AAAAAAAA-0000-4000-8000-000000000000" octgnVersion="3.1.0.0">
<deck><section name="Fleet" group="Deck"/><section name="Flagship" group="Table"/></deck>
</game>`,
  'Sets/one/set.xml': `<?xml version="1.0"?>
<set name="Low Tide" id="b" gameId="aaaaaaaa-0000-4000-8000-000000000000"><cards>
<card name="Tug" id="C1"><property name="Cost" value="1"/><property name="Text">Pull <b>hard</b>: <s value="coin">c</s></property></card>
<card name="Ferry" id="C2"><property name="Cost" value="3"/><alternate name="Wreck" type="b"><property name="Text" value="Sunk."/></alternate></card>
</cards></set>`,
};

export const ORCHARD_ROWS = [
  ['Name', 'Set', 'ImageFile', 'Kind', 'Season', 'Price', 'Yield', 'Tags', 'Rarity', 'Text'],
  ['Pippin', 'Spring', 'sp1', 'Tree', 'Green', 1, 2, 'Apple, Young', 'C', '<b>Harvest:</b> gain [coin].'],
  [
    'Old Quince',
    'Spring',
    'sp2',
    'Tree',
    'Yellow',
    4,
    5,
    'Quince, Old',
    'R',
    '<i>Slow.</i> Gain {2} at dusk.',
  ],
  [
    '"Lucky" Scarecrow',
    'Spring',
    'sp3,sp3b',
    'Helper',
    'Yellow',
    2,
    '',
    'Straw, Old',
    'C',
    'Crows skip a turn.',
  ],
  ['Late Frost', 'Autumn', 'au1', 'Weather', 'Blue', 3, '', 'Cold', 'C', 'Each young tree rests.'],
  [
    'Cider Press',
    'Autumn',
    'au2',
    'Helper',
    'Red',
    'X',
    1,
    'Apple, Old',
    'R',
    'Trade an apple for [coin][coin].',
  ],
];

export function tabbed(rows) {
  return rows.map((row) => `${row.join('\t')}\n`).join('');
}

/** The files of a Lackey plugin in a folder `orchard`. None of its XML is well-formed. */
export function orchardPlugin({ rows = ORCHARD_ROWS, host = 'https://pictures.example' } = {}) {
  const kind = (count, rarity) =>
    `<kind><qty>${count}</qty><crit><field>Rarity</field><eval>IS</eval><data>${rarity}</data></crit></kind>`;
  return {
    'orchard/plugininfo.txt': `<plugininfo><note>Trees & weather<br>
<deckzone><label>Deck</label><shuffle>yes</shuffle></deckzone>
<deckzone><label>Barn</label><shuffle>no</shuffle></deckzone>`,
    'orchard/updatelist.txt': `orchard\t01-02-24\nCardGeneralURLs:\n${host}/\n`,
    'orchard/formats.txt': '<formatdefinitions><format><label>Spring only</label><set>Spring</set></format>',
    'orchard/sets/carddata.txt': tabbed(rows),
    'orchard/packs/packdefinitions1.xml': `<pack><packtitle>Booster</packtitle><chance><prob>100</prob>${kind(2, 'C')}${kind(1, 'R')}</chance></pack>`,
    'orchard/decks/First_Harvest.txt': '3\tPippin\n1\tOld Quince\nBarn:\n1\tCider Press\n',
  };
}

const SYLLABLES =
  'al an ar bel bor cal dor dra el en far gal gor hal is kar kor lin lor mar mir nor or pel quo ran ril sar sil tor ul ur val vor wyn yr zan'.split(
    ' ',
  );
const MORE_FORMATS =
  'future historic timeless gladiator penny oathbreaker standardbrawl brawl alchemy paupercommander duel oldschool premodern predh'.split(
    ' ',
  );

/**
 * Writes a file like Scryfall's of all printings, with three printings of each card. `withShops` adds the links, prices
 * and ids that Sideboard passes over, which are most of the real file. Returns each printing's name, set and number.
 */
export function writeLargeScryfall(file, printings, { withShops = false } = {}) {
  const random = seededRandom(1);
  const pick = (items) => items[random.below(items.length)];
  const words = Array.from(
    { length: 12_000 },
    () => pick(SYLLABLES) + pick(SYLLABLES) + pick(['', ...SYLLABLES]),
  );
  // As in a language, a few words are very common.
  const word = () => words[Math.floor(words.length ** (random.below(10_000) / 10_000)) - 1];
  const sentence = (length) => `${Array.from({ length }, word).join(' ')}.`;
  const capital = () => pick(words).replace(/./, (letter) => letter.toUpperCase());
  const newCard = () => {
    const colour = pick([...'WUBRG']);
    const type = pick(['Creature', 'Creature', 'Instant', 'Sorcery', 'Artifact', 'Enchantment', 'Land']);
    const cmc = 1 + random.below(7);
    return {
      name: `${capital()} ${pick(['', '', 'of the '])}${capital()}`,
      mana_cost: `{${cmc - 1}}{${colour}}`,
      cmc,
      colors: [colour],
      type_line: `${type} — ${words[random.below(250)]}`,
      oracle_text: `{T}: ${sentence(12)}\n${sentence(4 + random.below(22))}`,
      ...(type === 'Creature' && { power: String(random.below(7)), toughness: String(1 + random.below(7)) }),
      legalities: legalIn(
        Object.fromEntries(
          ['standard', ...MORE_FORMATS].map((code, at) => [code, at % cmc ? 'not_legal' : 'legal']),
        ),
      ),
    };
  };
  const cards = Array.from({ length: Math.ceil(printings / 3) }, newCard);
  const listed = [];
  const out = fs.openSync(file, 'w');
  for (let n = 0; n < printings; n++) {
    const { name, ...facts } = cards[n % cards.length];
    const setNumber = Math.floor(n / 250);
    const own = {
      set: `s${setNumber}`,
      set_name: `Set ${setNumber}`,
      collector_number: String(1 + (n % 250)),
      rarity: pick(['common', 'common', 'uncommon', 'rare']),
      artist: words[random.below(900)],
      flavor_text: n % 2 ? sentence(14) : undefined,
    };
    const card = scryfallCard(n, name, { ...facts, ...own }, 'https://pictures.example');
    listed.push({ id: card.id, name, set: own.set, number: own.collector_number });
    fs.writeSync(
      out,
      `${n === 0 ? '[' : ','}\n${JSON.stringify(withShops ? { ...card, ...shopFacts(card.id) } : card)}`,
    );
  }
  fs.writeSync(out, '\n]\n');
  fs.closeSync(out);
  return listed;
}

function shopFacts(id) {
  const links = (keys, tail = '') =>
    Object.fromEntries(keys.split(' ').map((key) => [key, `https://shop.example/${key}/${id}${tail}`]));
  const tracking = `?${'utm_campaign=affiliate&utm_medium=api&'.repeat(3)}`;
  const flags =
    'highres_image reserved foil nonfoil oversized promo reprint variation digital full_art textless booster story_spotlight';
  return {
    ...links(
      'oracle_id uri scryfall_uri set_id set_uri set_search_uri rulings_uri prints_search_uri card_back_id illustration_id',
    ),
    ...Object.fromEntries(flags.split(' ').map((flag) => [flag, false])),
    image_uris: links('small normal large png art_crop border_crop', '.jpg?1700000000'),
    games: ['paper', 'mtgo', 'arena'],
    finishes: ['nonfoil', 'foil'],
    prices: { usd: '0.25', usd_foil: '0.50', usd_etched: null, eur: '0.20', eur_foil: '0.40', tix: '0.03' },
    related_uris: links('gatherer articles decks edhrec', tracking),
    purchase_uris: links('tcgplayer cardmarket cardhoarder', tracking),
  };
}

/** With the columns of Lackey's plugin for Magic. */
export const LACKEY_MAGIC = tabbed(
  [
    'Name|Set|ImageFile|ActualSet|Color|ColorID|Cost|ManaValue|Type|Power|Toughness|Text',
    'Ember Fox|fdn|fdn/12|fdn|R G|RG|{r}{g}|2|Artifact Creature — Fox|2|1|Haste',
    'Mountain|fdn|fdn/90|fdn||||0|Basic Land - Mountain|||',
  ].map((row) => row.split('|')),
);
