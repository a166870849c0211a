import { describe, expect, test } from 'vitest';
import { readDck, readDckAsSda } from '#shared/decks/dck/read.ts';
import { resavings } from '#test/support/arbitraries.ts';
import { codes, source } from '#test/support/files.ts';
import { dck, lotrCards } from '#test/support/samples.ts';

const cards = lotrCards();
const read = (content) => readDck(source(content), cards);
const short = ({ value }) => value.entries.map(({ zone, id, quantity }) => `${zone} ${quantity} ${id}`);
const asSda = (text) => short(readDckAsSda(source(text), cards));

describe('the specification’s rules', () => {
  test('each Side is a zone, and the ID alone names the card', () => {
    const reading = read(
      dck(
        ['1C290', 1, 'Frodo', 'Anything'],
        ['1R1', 1, 'Ring'],
        ['7U335', 1, 'Site'],
        ['9R+3', 2, 'FellowShip'],
        ['7C53', 4, 'Shadow'],
      ),
    );
    expect(short(reading)).toEqual([
      'ring-bearer 1 1C290',
      'ring 1 1R1',
      'site 1 7U335',
      'free-peoples 2 9R+3',
      'shadow 4 7C53',
    ]);
    expect(reading.problems).toEqual([]);
  });

  test('Quantity has no effect on the Ring-bearer, the Ring or a site', () => {
    expect(short(read(dck(['1C290', 3, 'Frodo'], ['1R1', 0, 'Ring'], ['7U335', 'x', 'Site'])))).toEqual([
      'ring-bearer 1 1C290',
      'ring 1 1R1',
      'site 1 7U335',
    ]);
  });

  test.each([
    [17, []],
    [0, ['warning no-copies:5']],
    [-2, ['warning no-copies:5']],
  ])('a lone entry keeps the quantity %i', (quantity, problems) => {
    const reading = read(dck(['1R89', quantity, 'FellowShip']));
    expect([short(reading), codes(reading)]).toEqual([[`free-peoples ${quantity} 1R89`], problems]);
  });

  test.each([
    [[1, 3], 2],
    [[2, 9, 9], 4],
    [[9, 1], 4],
  ])('repeated entries %j load as %i', (quantities, loaded) => {
    const reading = read(dck(...quantities.map((quantity) => ['1R89', quantity, 'FellowShip'])));
    expect(short(reading)).toEqual([`free-peoples ${loaded} 1R89`]);
    expect(reading.problems[0].message).toContain(`add up to ${quantities.reduce((a, b) => a + b)}`);
  });

  test('we read Fellowship with a small s, which SdA skips', () => {
    const text = dck(['1R89', 2, 'Fellowship']);
    expect([short(read(text)), codes(read(text)), asSda(text)]).toEqual([
      ['free-peoples 2 1R89'],
      ['warning side-case:5'],
      [],
    ]);
  });

  test.each([
    ['a site as Ring-bearer', ['7U335', 1, 'Frodo'], []],
    ['a companion as Ring', ['1R89', 1, 'Ring'], []],
    ['a Shadow card among the Free Peoples', ['7C53', 2, 'FellowShip'], []],
    ['a companion among the Shadow cards', ['1R89', 2, 'Shadow'], []],
    ['a Ring-bearer as a site', ['1C290', 1, 'Site'], ['site 1 1C290']],
    ['an unknown id', ['99R1', 2, 'Shadow'], []],
    ['an unknown Side', ['1R89', 2, 'Sideboard'], []],
  ])('%s is unplaced here, whatever SdA does with it', (_what, entry, inSda) => {
    const { value, problems } = read(dck(entry));
    expect(value).toMatchObject({
      entries: [],
      unplaced: [{ id: entry[0], quantity: entry[1], section: entry[2] }],
    });
    expect(problems).toMatchObject([{ severity: 'warning', line: 5 }]);
    expect(asSda(dck(entry))).toEqual(inSda);
  });
});

test('a second Ring-bearer is unplaced', () => {
  expect(read(dck(['1C290', 1, 'Frodo'], ['1R289', 1, 'Frodo'])).value).toMatchObject({
    entries: [{ id: '1C290' }],
    unplaced: [{ id: '1R289' }],
  });
});

test('a disputed rarity is settled by set and number, with a warning', () => {
  const reading = read(dck(['15U188', 1, 'Site']));
  expect([short(reading), codes(reading)]).toEqual([['site 1 15S188'], ['warning other-rarity:5']]);
});

const accented = dck(['1U231', 2, 'Shadow', 'Úlairë Enquëa'], ['99R1', 1, 'Shadow', 'Éorl']);
test.each(resavings(accented))('a file with %s reads the same', (_how, bytes) => {
  expect(read(bytes).value).toEqual(read(accented).value);
});

test.each([
  ['[metadata]\nName=Burn\n', 'error magic-deck'],
  ['4 [M10:146] Lightning Bolt\n', 'error magic-deck'],
  ['2x Athelas', 'error not-a-deck:1'],
  ['<deck><superzone name="Deck"/></deck>', 'error not-a-deck:1'],
  ['<Deck><Cards><Card/></Cards></Deck>', 'error not-a-deck:1'],
  [dck(['1R89', 2, 'FellowShip']).replace('</Cards>\n</Deck>', ''), 'error bad-xml:5'],
])('broken file %# is refused', (text, code) => {
  expect([read(text).value, codes(read(text))]).toEqual([null, [code]]);
});
