import fs from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { codes, source, textOf } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import {
  counting,
  HANDS,
  packageFiles,
  PICTURE,
  repositoryAnswers,
  RUNAWAY,
  stylesheet,
} from '#test/support/packages.ts';
import { serve } from '#test/support/server.ts';

const outcomes = ({ imported }) => imported.map(({ id, outcome }) => `${id} ${outcome}`);
const view = (library, packageId) => library.call('play:package', { packageId });
const hands = (folder, fields = {}, files = {}) =>
  packageFiles(folder, fields, { 'rules.kif': HANDS, ...files });

async function guestFile(library, packageId, path, version) {
  const matchId = await library.call('play:start', { packageId, version });
  const file = await library.call('play:guest-file', { host: `match-${matchId}-x`, path });
  return file && atob(file.base64);
}

test('every field and resource of a package is read', async () => {
  const library = await openLibrary();
  const fields = {
    gameName: 'Hands',
    numRoles: 2,
    version: 4,
    description: 'd.txt',
    icon: 'i.svg',
    'x-year': 1999,
    curator: 'Us',
  };
  library.write(
    hands('hands', fields, {
      'd.txt': Buffer.from('Montrez-la à deux. Puis comptez.', 'latin1'),
      'i.svg': PICTURE,
    }),
  );
  expect(codes(await library.import('hands'))).toEqual(['warning unknown-field:1']);
  expect(await view(library, 'hands')).toMatchObject({
    title: 'Hands',
    players: 2,
    blurb: 'Montrez-la à deux.',
    icon: `data:image/svg+xml;base64,${btoa(PICTURE)}`,
    editions: [{ version: 4, roles: ['left', 'right'], fields }],
  });
});

test.each([
  ['a folder', hands('showHands'), 'showHands'],
  ['its METADATA alone', hands('showHands'), 'showHands/METADATA'],
  ['a lone rulesheet', { 'showHands.kif': HANDS }, 'showHands.kif'],
  ['a rulesheet with another extension', { 'showHands.txt': HANDS }, 'showHands.txt'],
  [
    'a flat zip',
    {
      'showHands.zip': zipSync({
        METADATA: source('{"rulesheet":"r.kif"}').bytes,
        'r.kif': source(HANDS).bytes,
      }),
    },
    'showHands.zip',
  ],
  [
    'a typed METADATA',
    {
      'showHands/metadata': '\ufeff{ // ours\r\n “Rulesheet”: "./Rules.KIF",\r\n}',
      'showHands/rules.kif': HANDS,
    },
    'showHands',
  ],
])('a package comes in from %s', async (_name, files, path) => {
  const library = await openLibrary();
  library.write(files);
  expect(await library.import(path)).toMatchObject({
    imported: [{ kind: 'packages', id: 'showHands', title: 'Show Hands', detail: '2 players · version 0' }],
    problems: [],
  });
  expect(outcomes(await library.import(path))).toEqual(['showHands unchanged']);
});

test.each([
  [{ METADATA: '{\n"rulesheet": "rules.kif"\n]' }, 'error bad-json:3'],
  [{ METADATA: '{"gameName": "No rules"}' }, 'error no-rulesheet'],
  [{ METADATA: '{"rulesheet": "other.kif"}' }, 'error missing-resource'],
  [{ METADATA: '{"rulesheet": "../good/rules.kif"}' }, 'error bad-field:1'],
  [{ METADATA: '{"rulesheet": "rules.kif",\n"version": -1}' }, 'error bad-field:2'],
  [{ METADATA: `{"rulesheet": "rules.kif", "x-deep": ${'['.repeat(200)}${']'.repeat(200)}}` }, 'error limit'],
  [{ 'rules.kif': '(role a)\n(init (b)' }, 'error syntax:2'],
  [Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`v${n + 1}/a.txt`, ''])), 'error limit'],
])('a broken package is refused with its cause, and the one beside it comes in (%#)', async (files, code) => {
  const library = await openLibrary();
  library.write({ ...hands('all/bad', {}, files), ...hands('all/good') });
  const report = await library.import('all');
  expect([codes(report), outcomes(report)]).toEqual([[code], ['good added']]);
});

test('a game does without what is named but missing, and says so', async () => {
  const library = await openLibrary();
  library.write(hands('hands', { stylesheet: 'gone.xsl', icon: 'rules.kif', numRoles: 3 }));
  expect(codes(await library.import('hands'))).toEqual([
    'warning missing-resource',
    'warning bad-icon',
    'warning wrong-roles',
  ]);
  expect((await view(library, 'hands')).editions[0].resources).toEqual({ rulesheet: 'rules.kif' });
});

test('another program’s METADATA makes no package of its folder', async () => {
  const library = await openLibrary();
  library.write({ 'mixed/METADATA': 'Metadata-Version: 2.1\n', 'mixed/hands.kif': HANDS });
  const report = await library.import('mixed');
  expect([codes(report), outcomes(report)]).toEqual([['warning unknown-format'], ['hands added']]);
});

describe('versions', () => {
  const VERSIONED = packageFiles(
    'count',
    { gameName: 'Old name', stylesheet: 'b.xsl', description: 'd.txt' },
    {
      'rules.kif': counting(3),
      'b.xsl': stylesheet('first'),
      'd.txt': 'Count.',
      'v1/rules.kif': counting(5),
      'v2/METADATA':
        '{"rulesheet": "rules.kif", "stylesheet": "b.xsl", "gameName": "New name", "curator": "Us"}',
      'v2/b.xsl': stylesheet('second'),
    },
  );

  test('each file falls back by itself, and a METADATA replaces the older one whole', async () => {
    const library = await openLibrary();
    library.write(VERSIONED);
    await library.import('count');
    const { editions } = await view(library, 'count');
    expect(
      editions.map(({ version, title, description, resources }) => [
        version,
        title,
        description,
        resources.rulesheet,
      ]),
    ).toEqual([
      [0, 'Old name', 'Count.', 'rules.kif'],
      [1, 'Old name', 'Count.', 'v1/rules.kif'],
      [2, 'New name', '', 'v1/rules.kif'],
    ]);
    expect(await guestFile(library, 'count', '_stylesheet.xsl', 1)).toContain('first');
    expect(await guestFile(library, 'count', '_stylesheet.xsl')).toContain('second');
    await expect(library.call('play:start', { packageId: 'count', version: 3 })).rejects.toThrow(
      'no version 3',
    );
  });

  test('an export meets the specification, and reads back as the same game', async () => {
    const library = await openLibrary();
    library.write(VERSIONED);
    await library.import('count');
    await library.cli('export', 'packages', 'count', library.at('out.zip'));
    const files = unzipSync(fs.readFileSync(library.at('out.zip')));
    const metadata = ['', 'v1/', 'v2/'].map((folder) => JSON.parse(textOf(files[`count/${folder}METADATA`])));
    expect(metadata.map(({ version }) => version)).toEqual([0, 1, 2]);
    expect(metadata[2]).toEqual({
      rulesheet: 'rules.kif',
      stylesheet: 'b.xsl',
      gameName: 'New name',
      'x-curator': 'Us',
      version: 2,
    });
    expect(textOf(files['count/v1/rules.kif'])).toBe(counting(5));

    const other = await openLibrary();
    expect((await other.import(library.at('out.zip'))).problems).toEqual([]);
    const essence = async (from) => (await view(from, 'count')).editions.map(({ fields, ...rest }) => rest);
    expect(await essence(other)).toEqual(await essence(library));
  });

  test('a broken old version is left out, and a broken newest one refuses the package', async () => {
    const library = await openLibrary();
    library.write({
      ...hands('mended', {}, { 'rules.kif': '(role', 'v1/rules.kif': HANDS }),
      ...hands('spoilt', {}, { 'v1/rules.kif': '(role' }),
    });
    const report = await library.import('mended', 'spoilt');
    expect([codes(report), outcomes(report)]).toEqual([
      ['warning bad-version:1', 'error syntax:1'],
      ['mended added'],
    ]);
  });

  test('a match stays on the rules that it began with, and learns of newer ones', async () => {
    const library = await openLibrary();
    library.write(packageFiles('count', { version: 1 }, { 'rules.kif': counting(2) }));
    await library.import('count');
    const matchId = await library.call('play:start', { packageId: 'count' });
    library.write(packageFiles('count', { version: 2 }, { 'rules.kif': counting(9) }));
    expect(outcomes(await library.import('count'))).toEqual(['count updated']);

    const { positionId } = await library.call('play:match', { matchId });
    await library.call('play:move', { matchId, positionId, role: 0, move: 'two' });
    expect(await library.call('play:match', { matchId })).toMatchObject({
      newerVersion: 2,
      position: { goals: [100] },
    });
    library.write(packageFiles('count', { version: 0 }, {}));
    expect(codes(await library.import('count'))).toEqual(['warning older-version']);
  });
});

test('games of one name do not replace each other, nor a bundled one', async () => {
  const library = await openLibrary({ starter: true });
  library.write({
    ...hands('reversi'),
    'a/rules.kif': counting(2),
    'b/rules.kif': counting(3),
    ...hands('x/twin'),
    ...hands('y/twin', { gameName: 'Other' }),
  });
  expect(outcomes(await library.import('reversi', 'x', 'y', 'a', 'b')).join()).toBe(
    'reversi-2 added,twin added,twin-2 added,rules added,rules-2 added',
  );
  library.write({ 'b/rules.kif': counting(4) });
  expect(outcomes(await library.import('b'))).toEqual(['rules-2 updated']);
  expect((await view(library, 'reversi')).title).toBe('Reversi');
});

describe('a repository’s checkout', () => {
  const CHECKOUT = {
    ...hands(
      'repo/war/root/games/hands',
      { stylesheet: 'b.xsl' },
      { 'b.xsl': stylesheet('<img src="&ROOT;/resources/images/hand_{.}.svg"/>') },
    ),
    ...hands('repo/war/root/disabled_games/old'),
    'repo/war/root/resources/images/hand_rock.svg': PICTURE,
    'repo/war/root/resources/images/unused.svg': PICTURE,
    'repo/war/root/resources/scripts/BoardInterface.js': 'attach: 1,',
    'repo/war/WEB-INF/web.xml': '<web-app/>',
  };

  test.each(['repo', 'repo/war/root/games/hands'])(
    'gives a package its pictures, and passes over the rest (%s)',
    async (path) => {
      const library = await openLibrary();
      library.write(CHECKOUT);
      expect(await library.import(path)).toMatchObject({ imported: [{ id: 'hands' }], problems: [] });
      expect(await guestFile(library, 'hands', 'resources/images/hand_rock.svg')).toBe(PICTURE);
      expect(await guestFile(library, 'hands', 'resources/images/unused.svg')).toBeNull();
      expect(await guestFile(library, 'hands', 'rules.kif')).toBeNull();
    },
  );

  test('is asked for when a package comes without its pictures', async () => {
    const library = await openLibrary();
    library.write(CHECKOUT);
    fs.renameSync(library.at('repo/war/root/games/hands'), library.at('hands'));
    expect(codes(await library.import('hands'))).toEqual(['warning missing-pictures']);
  });
});

describe('a repository’s server', () => {
  async function withServer() {
    const answers = repositoryAnswers();
    const { address, asked } = await serve(answers, onTestFinished);
    const library = await openLibrary();
    const statuses = async (path = '/base') =>
      (await library.call('play:repository', { address: address + path })).offers.map(
        ({ name, status }) => `${name} ${status}`,
      );
    const install = async (...names) => {
      await library.call('play:download', { repository: `${address}/base`, names });
      return library.desk.told.at(-1).report;
    };
    return { answers, asked, library, statuses, install };
  }

  test('lists its games, installs one with its pictures, and later offers a newer version', async () => {
    const { answers, library, statuses, install } = await withServer();
    expect(await statuses()).toEqual(['countUp new', 'showHands new']);
    expect(await install('countUp')).toMatchObject({
      imported: [{ title: 'Count Up', detail: '1 player · version 1' }],
      problems: [],
    });
    expect(await guestFile(library, 'countUp', 'resources/images/disc.svg')).toBe(PICTURE);
    expect(await statuses('/base/games/')).toEqual(['countUp installed', 'showHands new']);

    Object.assign(answers, repositoryAnswers(2));
    expect(await statuses('/base/games/countUp/v1/')).toEqual(['countUp outdated']);
    expect((await view(library, 'countUp')).newerVersion).toBe(2);
    expect(outcomes(await install('countUp'))).toEqual(['countUp updated']);
    expect((await view(library, 'countUp')).newerVersion).toBeNull();
  });

  test('may have only a list of names, and a game that it cannot send does not stop the others', async () => {
    const { answers, statuses, install } = await withServer();
    delete answers['/base/games/metadata'];
    delete answers['/base/games/countUp/v1/count.kif'];
    answers['/base/games/'] = '["countUp", "showHands", "../secret", 7]';
    expect(await statuses()).toEqual(['countUp new', 'showHands new']);
    const report = await install('countUp', 'showHands');
    expect([codes(report), outcomes(report)]).toEqual([['error download-failed'], ['showHands added']]);
  });

  test('that is none is named as such', async () => {
    const { answers, statuses } = await withServer();
    answers['/site/games/'] = '<html>';
    await expect(statuses('/site')).rejects.toThrow('not a repository’s list of games');
    await expect(statuses('/nowhere')).rejects.toThrow('404');
  });
});

describe('the command line', () => {
  test('traces a path or an id alike, and a path leaves the library as it is', async () => {
    const library = await openLibrary();
    library.write(hands('hands'));
    // From 1, the generator gives 48271 and 182605794: 1 and 0 modulo 3, among paper, rock and scissors.
    const expected = {
      code: 0,
      moves: [['(show rock)', '(show paper)']],
      legalCounts: [[3, 3]],
      terminal: true,
      goals: [0, 100],
      finalState: ['(shown left rock)', '(shown right paper)'],
    };
    expect(await library.cli('play', 'trace', library.at('hands'), '--seed', '1')).toMatchObject(expected);
    expect((await library.cli('play', 'trace', 'hands')).code).toBe(2);
    await library.import('hands');
    expect(await library.cli('play', 'trace', 'hands', '--engine', 'network')).toMatchObject(expected);
    expect((await library.text('play', 'trace', 'hands')).out).toMatch(
      /\(show rock\) +\(show paper\)\nScore +0 +100/,
    );
  });

  test('counts a state for each joint move', async () => {
    const library = await openLibrary();
    const [file] = library.write({ 'hands.kif': HANDS });
    const { playoutsPerSecond, statesPerSecond, prepareMs } = await library.cli(
      'play',
      'bench',
      file,
      '--seconds',
      '0.05',
    );
    expect([statesPerSecond / playoutsPerSecond, typeof prepareMs]).toEqual([1, 'number']);
    expect((await library.cli('play', 'bench', file, '--seconds', '0')).err).toContain('--seconds must be');
  });

  test('reports rules that run away, and a folder of several games', async () => {
    const library = await openLibrary();
    const [file] = library.write({ 'two/wild.kif': RUNAWAY, 'two/hands.kif': HANDS });
    expect(await library.cli('play', 'trace', file, '--seed', '2')).toMatchObject({
      code: 2,
      problems: [{ code: 'rules-run-away' }],
    });
    expect((await library.cli('play', 'trace', library.at('two'))).err).toContain('holds 2 games');
  });
});
