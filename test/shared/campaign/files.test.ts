import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCampaignFile } from '#main/campaign/import.ts';
import { writeCampaign } from '#shared/campaign/file/write.ts';
import { listIni, readIni, withEntry } from '#shared/campaign/file/ini.ts';
import { readRecords, writeRecords } from '#shared/campaign/file/records.ts';
import { readRules } from '#shared/campaign/rules.ts';
import { ProblemLog } from '#shared/core/problem.ts';
import { decodeText } from '#shared/core/text.ts';
import { phrase, resavings, textResavings } from '#test/support/arbitraries.ts';
import { codes, source } from '#test/support/files.ts';
import { sampleCampaign, SEAL } from './sample.ts';

const log = () => new ProblemLog('sample');
const read = (content) => readCampaignFile(source(content));
const write = (campaign) => writeCampaign(campaign, () => SEAL.toString('base64'));
const setting = (inner) => `<setting id="3">\n<name>Forêt</name>\n${inner}\n</setting>\n`;
const place = (inner, id = 1) => `<place id="${id}">\n<name>Mill</name>\n${inner}\n</place>`;
const places = (...inner) => setting(`<places>\n${inner.join('\n')}\n</places>`);

test('any XML record survives being written and read back', () => {
  const name = fc.constantFrom('a', 'prop', 'x-y', 'Node');
  const { tree } = fc.letrec((tie) => ({
    tree: fc.record({
      type: name,
      id: fc.nat().map(String),
      attributes: fc.record({ pname: phrase }, { requiredKeys: [] }),
      properties: fc.array(fc.tuple(name, fc.oneof(phrase, fc.constant(''), fc.constant('two\n  lines'))), {
        maxLength: 3,
      }),
      subnodes: fc.oneof(
        { maxDepth: 2 },
        fc.constant([]),
        fc.array(fc.tuple(name, fc.array(tie('tree'), { minLength: 1, maxLength: 2 })), { maxLength: 2 }),
      ),
    }),
  }));
  fc.assert(
    fc.property(
      tree,
      (record) => void expect(readRecords(source(writeRecords(record)).bytes, log()).root).toEqual(record),
    ),
  );
});

test('all five of XML’s special characters are substituted in a value', () => {
  expect(
    writeRecords({
      type: 'r',
      id: '1',
      attributes: { pname: 'p' },
      properties: [['v', `<>&"'`]],
      subnodes: [],
    }),
  ).toContain('<r id="1" pname="p">\n  <v>&lt;&gt;&amp;&quot;&apos;</v>');
});

test('the sample reads without a warning, and comes back from its file unchanged', () => {
  const campaign = sampleCampaign();
  campaign.hoards[0].found = '';
  campaign.places[0].x = 1e-7;
  expect(read(write(campaign))).toMatchObject({ problems: [] });
  expect(read(write(campaign)).value).toEqual(campaign);
});

test.each(resavings(places(place('<x>4.5</x>\n<y>-2</y>\n<visited>yes</visited>'))))(
  'a campaign with %s reads the same',
  (_how, bytes) => {
    const { value, problems } = read(bytes);
    expect([problems, value.setting.name, value.places]).toEqual([
      [],
      'Forêt',
      [{ id: 1, name: 'Mill', x: 4.5, y: -2, notes: '', visited: true, secret: false }],
    ]);
  },
);

test('properties, attributes and subnodes that we do not know are written back', () => {
  const text = setting(
    `<era>Third</era><hoards /><gods><god id="9"><name>Tide</name></god></gods><places>${place('<x>0</x><y>0</y><smell>Flour</smell>').replace('id="1"', 'id="1" pname="home"')}</places>`,
  );
  const written = write(read(text).value);
  for (const part of ['<era>Third</era>', '<god id="9">', '<smell>Flour</smell>', 'pname="home"'])
    expect(written).toContain(part);
  expect(write(read(written).value)).toBe(written);
});

test.each([
  [setting('<clock>1-13-0-0:0:0</clock>'), 'bad-record:3', 'At position 3, expected the month'],
  [places(place('<x>east</x><y>0</y>')), 'bad-record:6', 'The x of place 1: It must be a number.'],
  [places(place('<x>1</x>')), 'bad-record:4', 'The y of place 1: It is missing.'],
  [places(place('<x>1</x><y>1</y><Y>2</Y>')), 'bad-record:6', 'given twice'],
  [places(place('<x>1</x><y>1</y>'), place('<x>1</x><y>1</y>')), 'repeated-id:8', 'has the id 1 too'],
  [
    setting('<routes><route id="1"><fromId>1</fromId><toId>1</toId></route></routes>'),
    'bad-reference:3',
    'fromId names place 1',
  ],
  [
    setting('<pictures><picture id="1"><name>a</name><data>aGVsbG8=</data></picture></pictures>'),
    'bad-picture:3',
    'no PNG',
  ],
  [setting('<rules>[Time]\nRoundSeconds = soon</rules>'), 'bad-record:3', 'RoundSeconds must be'],
])('broken campaign %# is refused with its line and the cause', (text, code, cause) => {
  const reading = read(text);
  expect([reading.value, codes(reading)[0], reading.problems[0].message]).toEqual([
    null,
    `error ${code}`,
    expect.stringContaining(cause),
  ]);
});

const INI =
  '; Our table\n[time]\nRound Seconds = 10 ; as in the old days\nMonths = "Nivôse, B, C, D, E, F, G, H, I, J, K, L"\n\n[Money]\nStandard: Dollars\ngp=100\n[Travel]\nMilesPerHex=2,5\n[Table]\nSnacks = =tea, cake\n';

test.each([['nothing odd', Buffer.from(INI)], ...textResavings(INI)])(
  'house rules with %s are read',
  (_how, bytes) => {
    const { value, problems } = readRules(decodeText(Buffer.from(bytes)));
    expect(value).toMatchObject({
      roundSeconds: 10,
      standard: 'dollar',
      rates: { sp: 10, gp: 100 },
      milesPerHex: 2.5,
      hoursPerDay: 8,
    });
    expect([value.months[0], problems.map(({ code }) => code)]).toEqual(['Nivôse', ['unknown-rule']]);
  },
);

test('house rules list under the specification’s header', () => {
  const lines = listIni('Sideboard', readRules(INI).value.entries).trim().split('\r\n');
  expect([lines[0], lines[1], lines.at(-1)]).toEqual([
    'AppName,Section,Variable,Value',
    'Sideboard,Time,RoundSeconds,10',
    `Sideboard,Table,Snacks,"'=tea, cake"`,
  ]);
});

test('every bad rule is named with its line', () => {
  expect(
    codes(readRules('[Time\n[Time]\nRoundSeconds=1.5\nMonths=a,b\nwhat\n[Money]\nsp=0\nStandard=euro')),
  ).toEqual([
    'error bad-ini:1',
    'error bad-rule:3',
    'error bad-rule:4',
    'error bad-ini:5',
    'error bad-rule:7',
    'error bad-rule:8',
  ]);
});

test('any INI entries survive being written and read back, and comments stay', () => {
  const name = fc.constantFrom('One', 'Two', 'Three');
  const property = fc.property(
    fc.array(fc.record({ section: name, variable: name, value: phrase })),
    (entries) => {
      const text = entries.reduce((ini, entry) => withEntry(ini, entry, log()), '; mine');
      const table = (list) =>
        Object.fromEntries(list.map(({ section, variable, value }) => [`${section}.${variable}`, value]));
      expect([table(readIni(text, log())), text.slice(0, 6)]).toEqual([table(entries), '; mine']);
    },
  );
  fc.assert(property, { numRuns: 1000 });
});

test('a file of more elements than any campaign has is refused before it is parsed', () => {
  expect(read(setting('<a/>'.repeat(1_000_000))).problems).toMatchObject([
    { code: 'limit', message: expect.stringContaining('1,000,000') },
  ]);
});
