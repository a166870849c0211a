// Each limit, met by the built command line in a process with a cap on its memory and its processor time.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { GEMP_LIST, LACKEY_LIST } from '#test/main/cards/card-samples.ts';
import { SEAL } from '#test/shared/campaign/sample.ts';
import { runCapped } from '#test/support/capped.ts';
import { openLibrary } from '#test/support/library.ts';
import { counting, HANDS, packageFiles } from '#test/support/packages.ts';
import { dck, expansionXml, gameXml, modulePlist } from '#test/support/samples.ts';

const MIB = 2 ** 20;
const TO_REFUSE = '-d 800000 -t 20';
const TO_READ = '-d 3000000 -t 120';

const DECK = dck(['1R89', 1, 'FellowShip']);
const MODULE = modulePlist([{ type: 'textbox', title: 'Ships' }]);
const many = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const nested = (tag, depth) => `<${tag}>`.repeat(depth) + `</${tag}>`.repeat(depth);
const withNotes = (notes, doctype = '') =>
  DECK.replace('<Deck>', `${doctype}<Deck>`).replace('<DeckNotes />', `<DeckNotes>${notes}</DeckNotes>`);
const campaignOf = (kind, records) =>
  `<setting id="1"><name>Big</name><${kind}>${records.join('\n')}</${kind}></setting>`;
const folders = (count) => Object.fromEntries(many(count, (n) => [`${n}/`, new Uint8Array()]));

/** The zip with every entry's stated size changed, as its directory gives them. */
function statingSize(zip, size) {
  const bytes = Buffer.from(zip);
  for (let at = -1; (at = bytes.indexOf('PK\x01\x02', at + 1, 'latin1')) !== -1;)
    bytes.writeUInt32LE(size, at + 24);
  return bytes;
}

async function importCapped(caps, files) {
  const library = await openLibrary({ starter: true });
  library.write(
    Object.fromEntries(Object.entries(files(library)).map(([name, content]) => [`in/${name}`, content])),
  );
  return { library, ...runCapped(caps, library, 'import', library.at('in')) };
}

describe.runIf(process.platform === 'linux')('under a cap', { timeout: 600_000 }, () => {
  // Enough that it could unpack to what the zip says.
  const noise = randomBytes(400_000);
  const laughs = many(9, (n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(10)}">`).join('');

  test.each([
    ['a file of 65 MiB', () => ({ 'a.json': Buffer.alloc(65 * MIB) }), /64 MiB/],
    ['a deck of 60 MiB of tags', () => ({ 'a.dck': `<Deck>${'<a/>'.repeat(15 * MIB)}</Deck>` }), /1 MiB/],
    ['a deck of 63 MiB of notes', () => ({ 'a.dck': withNotes('word '.repeat((63 * MIB) / 5)) }), /1 MiB/],
    [
      'a campaign of 60 MiB of tags',
      () => ({ 'a.xml': campaignOf('places', ['<a/>'.repeat(15 * MIB)]) }),
      /1,000,000 tags/,
    ],
    [
      'a collection of 30 MiB of newlines',
      () => ({ 'a.csv': `Count,Name,Foil\n1,Athelas,yes${'\n'.repeat(30 * MIB)}` }),
      /250,000 lines/,
    ],
    [
      'a table of cards with 500,001 lines',
      () => ({ 'a.csv': `Name,Cost,Type,Text\nFrost,2,Spell,Bites.${'\n'.repeat(500_001)}` }),
      /500,000 lines/,
    ],
    ['a game of 9 MiB', () => ({ 'a.xml': gameXml().padEnd(9 * MIB) }), /8 MiB/],
    ['a module of 3 MiB', () => ({ 'a.plist': MODULE.padEnd(3 * MIB) }), /2 MiB/],
    ['a rulesheet of 5 MiB', () => ({ 'a.kif': HANDS.padEnd(5 * MIB) }), /4 MiB/],
    [
      'a zip of 480 MiB of newlines',
      () => ({
        'a.zip': statingSize(
          zipSync(Object.fromEntries(many(8, (n) => [`${n}.txt`, Buffer.alloc(MIB, '\n')]))),
          60 * MIB,
        ),
      }),
      /200 times/,
    ],
    ['an entry of 65 MiB', () => ({ 'a.zip': statingSize(zipSync({ 'a.dck': noise }), 65 * MIB) }), /64 MiB/],
    [
      'a zip of 540 MiB',
      () => ({
        'a.zip': statingSize(zipSync(Object.fromEntries(many(9, (n) => [`${n}.dck`, noise]))), 60 * MIB),
      }),
      /512 MiB/,
    ],
    [
      'a zip that understates its size',
      () => ({
        'a.zip': statingSize(zipSync({ 'a.dck': Buffer.from(DECK.padEnd(100 * MIB)) }), DECK.length),
      }),
      /damaged/,
    ],
    ['a zip of 50,001 entries', () => ({ 'a.zip': zipSync(folders(50_001)) }), /50,000 entries/],
    [
      'a folder of 50,001 files',
      () => Object.fromEntries(many(50_001, (n) => [`${n}.dck`, ''])),
      /50,000 entries/,
    ],
    [
      'a path that leaves its zip',
      () => ({ 'a.zip': zipSync({ 'a/../../b.dck': Buffer.from(DECK) }) }),
      /leads out/,
    ],
    ['a deck 101 deep', () => ({ 'a.dck': DECK.replace('<DeckNotes />', nested('a', 101)) }), /limit of 100/],
    [
      'a game 400,000 deep',
      () => ({ 'a.xml': gameXml().replace('</game>', `${nested('a', 400_000)}</game>`) }),
      /limit of 100/,
    ],
    [
      'a module 100,000 deep',
      () => ({ 'a.plist': MODULE.replace('<array>', `<array>${nested('array', 100_000)}`) }),
      /limit of 100/,
    ],
    [
      'a campaign 400,000 deep',
      () => ({ 'a.xml': campaignOf('places', [nested('a', 400_000)]) }),
      /limit of 100/,
    ],
    [
      'a card list 500,000 deep',
      () => ({ 'a.hjson': GEMP_LIST.replace('[', '['.repeat(500_000)) }),
      /limit of 100/,
    ],
    [
      'a card list with a line of 500,000 braces',
      () => ({ 'a.hjson': GEMP_LIST.replace('peel', '}'.repeat(500_000)) }),
      /20,000 characters/,
    ],
    [
      'a tag with 500,000 spaces',
      () => ({ 'a.dck': DECK.replace('<DeckNotes />', `<DeckNotes a${' '.repeat(500_000)}=="b" />`) }),
      /1,000 spaces/,
    ],
    [
      'a METADATA with a line of 500,000 braces',
      () => ({ METADATA: `{"rulesheet": "a.kif",\n"x-a": a${'}'.repeat(500_000)}\n}` }),
      /20,000 characters/,
    ],
    [
      'a METADATA 500,000 deep',
      () => ({ METADATA: `{"rulesheet": "a.kif", "x-a": ${'['.repeat(500_000)}` }),
      /limit of 100/,
    ],
    [
      'a file of kingdoms with 200,000 faults in a line',
      () => ({ 'a.yaml': `kingdoms:\n  - name: Brew\n    supply:\n      - a\n    ${']'.repeat(200_000)}` }),
      /no valid YAML/,
    ],
    ['a rulesheet 500,000 deep', () => ({ 'a.kif': `(role a) ${'(a '.repeat(500_000)}` }), /than 100 deep/],
    [
      'an entity that is used 100,000 times',
      () => ({
        'a.dck': withNotes('&e;'.repeat(100_000), `<!DOCTYPE Deck [<!ENTITY e "${'x'.repeat(5000)}">]>`),
      }),
      /100,000 characters/,
    ],
  ])('%s is refused with the cause', async (_what, files, cause) => {
    const { code, imported, problems } = await importCapped(TO_REFUSE, files);
    expect([code, imported, problems[0].message]).toEqual([2, [], expect.stringMatching(cause)]);
  });

  test('a folder of 540 MiB is refused with the cause', async () => {
    const library = await openLibrary({ starter: true });
    for (const file of library.write(Object.fromEntries(many(9, (n) => [`in/${n}.dck`, '']))))
      fs.truncateSync(file, 60 * MIB);
    expect(runCapped(TO_REFUSE, library, 'import', library.at('in')).problems).toMatchObject([
      { message: expect.stringMatching(/512 MiB/) },
    ]);
  });

  test.each([
    ['entities within entities', () => withNotes('&e9;', `<!DOCTYPE Deck [<!ENTITY e0 "secret">${laughs}]>`)],
    ['an external entity', (url) => withNotes('&e;', `<!DOCTYPE Deck [<!ENTITY e SYSTEM "${url}">]>`)],
    ['an external DTD', (url) => withNotes('&e;', `<!DOCTYPE Deck SYSTEM "${url}">`)],
  ])('%s is not expanded', async (_what, deckWith) => {
    const { library, imported, problems } = await importCapped(TO_REFUSE, ({ write }) => ({
      'a.dck': deckWith(pathToFileURL(write({ 'other.dtd': '<!ENTITY e "secret">' })[0])),
    }));
    expect(imported.length + problems.length).toBeGreaterThan(0);
    expect((await library.call('decks:get', { deckId: 'a' }))?.deck.notes ?? '').not.toContain('secret');
  });

  test.each([
    ['a deck of nearly 1 MiB', () => ({ 'a.dck': withNotes('word '.repeat(200_000)) })],
    ['a deck 100 deep', () => ({ 'a.dck': DECK.replace('<DeckNotes />', nested('a', 99)) })],
    [
      'a zip of 50,000 entries',
      () => ({ 'a.zip': zipSync({ ...folders(49_998), 'a.dck': Buffer.from(DECK) }) }),
    ],
    [
      'a deck of 5,000 entries',
      () => ({
        'a.dck': DECK.replace(/<DeckCard>.*\n/, (row) =>
          many(5000, (n) => row.replace('1R89', n % 2 ? '1R89' : `99R${n}`)).join(''),
        ),
      }),
    ],
    [
      'a list of 60,000 lines',
      () => ({ 'a.txt': many(60_000, (n) => (n % 2 ? '2x Athelas\n' : `1x Stranger ${n}\n`)).join('') }),
    ],
    [
      'a game of 100,000 cards',
      () => ({
        '__game.xml': gameXml(),
        'a.xml': expansionXml(
          'a',
          many(100_000, (n) => `c${n}`),
        ),
      }),
    ],
    [
      'a module of 10,000 controls',
      () => ({
        'a.plist': modulePlist(many(10_000, (n) => ({ type: 'textbox', title: `t${n}`, varname: `v${n}` }))),
      }),
    ],
    [
      'a table of cards with 500,000 digits in a cell',
      () => ({
        'a.csv': `Name,Cost,Type,Text\nFrost,${'1'.repeat(500_000)}x,Spell,Bites.\nHail,2,Spell,Stings.\n`,
      }),
    ],
    ['a rulesheet of 100,000 facts', () => ({ 'a.kif': counting(100_000) })],
    [
      'a package of 20,000 files',
      () =>
        packageFiles(
          'a',
          {},
          { 'rules.kif': HANDS, ...Object.fromEntries(many(20_000, (n) => [`${n}.svg`, `${n}`])) },
        ),
    ],
    [
      'a collection of 200,000 rows',
      () => ({
        'a.csv': `ID,Count,Location\n${many(200_000, (n) => `1_${(n % 300) + 1},1,Box ${n}\n`).join('')}`,
      }),
    ],
    [
      'a campaign of 100,000 records',
      () => ({
        'a.xml': campaignOf(
          'places',
          many(100_000, (n) => `<place id="${n}"><name>p</name><x>${n}</x><y>0</y></place>`),
        ),
      }),
    ],
    [
      'a campaign with a picture of 40 MiB',
      () => ({
        'a.xml': campaignOf('pictures', [
          `<picture id="1"><name>p</name><data>${Buffer.concat([SEAL], 40 * MIB).toString('base64')}</data></picture>`,
        ]),
      }),
    ],
    [
      'a card list of 100,000 rows',
      () => ({
        'a.txt': LACKEY_LIST.replace(/Púca.*\n/, (row) =>
          many(100_000, (n) => row.replace('20007', 20_001 + (n % 900))).join(''),
        ),
      }),
    ],
  ])('%s is read', async (_what, files) => {
    const { code, imported } = await importCapped(TO_READ, files);
    expect([code, imported.length]).toEqual([0, 1]);
  });
});
