import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { element } from '#shared/core/xml/tree.ts';
import { placeOf } from '#shared/randomizer/game-file.ts';
import { readGameFolder } from '#shared/randomizer/game-folder.ts';
import { readGameFile } from '#shared/randomizer/read.ts';
import { writeGameFile } from '#shared/randomizer/write.ts';
import { phrase, resavings } from '#test/support/arbitraries.ts';
import { codes, source, textOf } from '#test/support/files.ts';
import { expansionXml, gameXml } from '#test/support/samples.ts';

const read = (content) => readGameFile(source(content));

describe('the specification’s examples', () => {
  const attributes = ['id="dominion"', 'revision="1"', 'format_version="1"', 'language="en"', 'country=""'];
  const intrigue = expansionXml(
    'intrigue',
    [
      ['courtyard', 'Courtyard', 2],
      ['pawn', 'Pawn', 2],
    ],
    { game: 'dominion', preference: 1020 },
  );

  test.each([' ', '\n', '\n      '])('a game, with %j between its attributes', (gap) => {
    const text = `<game ${attributes.join(gap)}><game_title>Dominion</game_title><selection_size>10</selection_size></game>`;
    expect(read(text)).toEqual({
      value: {
        kind: 'game',
        id: 'dominion',
        title: 'Dominion',
        locale: 'en',
        revision: 1,
        selectionSize: 10,
      },
      problems: [],
    });
  });

  test('an expansion', () => {
    expect(read(intrigue)).toMatchObject({
      value: {
        id: 'intrigue',
        gameId: 'dominion',
        preference: 1020,
        cards: [
          { id: 'courtyard', title: 'Courtyard', price: '2' },
          { id: 'pawn', title: 'Pawn', price: '2' },
        ],
      },
      problems: [],
    });
  });

  test('the expansion whose root is <game>', () => {
    const reading = read(intrigue.replace(/(<\/?)expansion\b/g, '$1game'));
    expect(reading.value).toEqual(read(intrigue).value);
    expect(codes(reading)).toEqual(['warning wrong-root:2']);
  });

  test.each(['?', 'X', '3+', '007', '1E5'])('the price %s stays as typed', (price) => {
    expect(read(expansionXml('e', [[price, 'T', price]])).value.cards[0]).toMatchObject({ id: price, price });
  });

  test.each([
    ['en', '', 'en'],
    ['en', 'US', 'en_US'],
    ['zh', 'CN', 'zh_CN'],
    ['zh', 'TW', 'zh_TW'],
  ])('language %s and country “%s” belong in the folder %s', (language, country, folder) => {
    expect(placeOf(read(gameXml({ id: 'dominion', language, country })).value)).toEqual([
      'dominion',
      folder,
      '__game.xml',
    ]);
  });

  test('the revision is optional', () => {
    expect(read(gameXml().replace('revision="1"', ''))).toMatchObject({
      value: { revision: null },
      problems: [],
    });
  });
});

test('files survive being written and read back', () => {
  const unknown = fc.record({
    attributes: fc.record({ author: phrase }, { noNullPrototype: true }),
    elements: fc.array(
      phrase.map((text) => element('notes', [element('line', text)], { by: text })),
      { maxLength: 2 },
    ),
  });
  const record = (fields) => fc.record({ ...fields, unknown }, { requiredKeys: Object.keys(fields) });
  const header = {
    id: phrase,
    title: phrase,
    locale: fc.constantFrom('en', 'ja', 'zh_TW'),
    revision: fc.option(fc.nat()),
  };
  const card = record({
    id: phrase,
    title: phrase,
    price: fc.oneof(phrase, fc.constant('')),
    types: fc.array(phrase, { maxLength: 2 }),
  });
  const anyFile = fc.oneof(
    record({ kind: fc.constant('game'), ...header, selectionSize: fc.integer({ min: 1 }) }),
    record({
      kind: fc.constant('expansion'),
      ...header,
      gameId: phrase,
      preference: fc.option(fc.integer()),
      cards: fc.uniqueArray(card, { selector: ({ id }) => id }),
    }),
  );
  fc.assert(
    fc.property(anyFile, (file) => {
      expect(read(writeGameFile(file)).value).toEqual(file);
    }),
  );
});

test('a strict file has none of our additions, and all of other people’s', () => {
  const text = expansionXml('e', ['a']).replace(
    '</card>',
    '<sb:types>Action</sb:types><artist>Me</artist></card>',
  );
  const strict = textOf(writeGameFile(read(text).value, { strict: true }));
  expect(strict).toContain('<artist>Me</artist>');
  expect(strict).not.toMatch(/sb[:=]/);
});

const accented = expansionXml('fruit', [['peche', 'Pêche à la crème', '3+']]);
test.each(resavings(accented))('a file with %s reads the same', (_how, bytes) => {
  expect(read(bytes)).toEqual(read(accented));
});

test.each([
  [gameXml({ id: '' }), 'error no-id:2'],
  [gameXml({ size: 0 }), 'error bad-selection-size:4'],
  [gameXml({ size: 'ten' }), 'error bad-selection-size:4'],
  [gameXml({ size: 2.5 }), 'error bad-selection-size:4'],
  [gameXml().replace('format_version="1"', 'format_version="2"'), 'error format-version:2'],
  [gameXml({ language: 'English' }), 'warning bad-language:2'],
  [expansionXml('e', [['', 'Apple', 1]]), 'error no-id:5'],
  [expansionXml('e', ['a'], { game: '' }), 'error no-id:2'],
  [expansionXml('e', ['a', 'a']), 'warning repeated-card:6'],
  [expansionXml('e', ['a', ['a', 'Other', 1]]), 'error repeated-card:6'],
  [expansionXml('e', ['a'], { preference: 'first' }), 'warning bad-preference:3'],
  ['<catalog/>', 'error wrong-root:1'],
])('fault %# is reported at its line', (text, code) => {
  expect(codes(read(text))).toEqual([code]);
});

test('in a folder, content wins over names, and a stray copy loses to the real file', () => {
  const folder = readGameFolder([
    source(gameXml(), 'fruit/english/__game.xml'),
    source(expansionXml('trees', ['old']), 'fruit/english/trees copy.xml'),
    source(expansionXml('trees', ['apple']), 'fruit/english/trees.xml'),
    source(expansionXml('bushes', ['currant']), 'fruit/english/shrubs.xml'),
  ]);
  expect(codes(folder)).toEqual([
    'error repeated-file',
    'warning misnamed-folder',
    'warning misnamed-file',
    'warning repeated-preference',
  ]);
  expect(folder.games.get('orchard').flatMap(({ content }) => content.cards?.[0].id ?? [])).toEqual([
    'apple',
    'currant',
  ]);
});

describe('our additions', () => {
  const withPlaybook = (inside, attributes = '') =>
    gameXml().replace('</game>', `<sb:playbook ${attributes}>\n${inside}</sb:playbook></game>`);

  test('survive being written and read back, and a strict file has none', () => {
    const game = read(
      withPlaybook(
        `<sb:switch id="s" title="Sweet" group="Taste" on="true"><sb:rule>tag=sweet:1..</sb:rule></sb:switch>
         <sb:preset title="Pudding" switches="s" /><sb:pick id="p" from="kind=pest" count="1, 2" place="deck" />`,
        'noun="basket" players="2..3"',
      ),
    ).value;
    const expansion = read(
      expansionXml('e', ['a'])
        .replace('id="e"', 'id="e" sb:family="f" sb:spoiler="true"')
        .replace(
          '</card>',
          '<sb:tags>sweet, red</sb:tags></card><sb:extra id="w" kind="pest"><title>Wasp</title></sb:extra>',
        ),
    ).value;
    expect(game.playbook).toMatchObject({
      noun: 'basket',
      switches: [{ on: true }],
      steps: [{ kind: 'pick', count: [1, 2] }],
    });
    expect(expansion).toMatchObject({
      family: 'f',
      spoiler: true,
      cards: [{ tags: ['sweet', 'red'] }, { kind: 'pest' }],
    });
    for (const file of [game, expansion]) {
      expect(read(writeGameFile(file)).value).toEqual(file);
      expect(textOf(writeGameFile(file, { strict: true }))).not.toMatch(/sb[:=]|Wasp/);
    }
  });

  test.each([
    '<sb:switch id="s"><sb:rule>tag=sweet</sb:rule></sb:switch>',
    '<sb:preset title="P" switches="none" />',
    '<sb:pick id="p" />',
    '<sb:pick id="p" from="colour=red" />',
    '<sb:item id="i" count="many" />',
    '<sb:item id="i" with="nothing" />',
    '<sb:item id="i" /><sb:item id="i" />',
    '<sb:pik id="p" />',
  ])('%s is reported at its line', (inside) => {
    expect(codes(read(withPlaybook(inside)))).toEqual(['error bad-playbook:6']);
  });
});
