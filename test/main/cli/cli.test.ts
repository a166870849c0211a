import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PROJECT_DIR, scratchDir } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';

test('the built command works from any folder with no display, and long output is whole', () => {
  const dir = scratchDir(onTestFinished);
  const { status, stdout } = spawnSync(
    'node',
    [path.join(PROJECT_DIR, 'bin/sideboard.mjs'), 'draw', 'dominion', '--count', '500', '--json'],
    {
      cwd: dir,
      env: {
        ...process.env,
        ELECTRON_RUN_AS_NODE: undefined,
        DISPLAY: undefined,
        SIDEBOARD_DATA_DIR: 'library',
      },
      encoding: 'utf8',
    },
  );
  expect([status, JSON.parse(stdout).draws.length]).toEqual([0, 500]);
});

test.each([
  [['draw'], /missing required argument/],
  [['draw', 'dominion', '--size', 'ten'], /--size must be a whole number/],
  [['draw', 'dominion', '--colour'], /unknown option/],
  [['draw', 'dominion', '--locale', 'german'], /--locale/],
  [['draw', 'chess'], /neither a file nor a game/],
  [['list', 'spells'], /It has .*games/],
  [['export', 'decks', 'none', 'out.dck'], /no “none”/],
  [['deck'], /command is missing/],
  [['deck', 'convert', 'a', 'b.pdf'], /pdf/],
  [['darw', 'dominion'], /neither a command nor a file/],
])('%j exits with 2 and says why, in JSON too', async (args, message) => {
  const { code, err, problems } = await (await openLibrary()).cli(...args);
  expect([code, err, problems]).toEqual([
    2,
    expect.stringMatching(message),
    [expect.objectContaining({ message: expect.stringMatching(message) })],
  ]);
});

test('every command has help, which names the common options', async () => {
  const library = await openLibrary();
  for (const { usage } of await library.context.parts('commands')) {
    const words = usage.split(' ').filter((word) => /^\w/.test(word));
    expect(await library.text(...words, '--help')).toMatchObject({
      code: 0,
      out: expect.stringContaining('--data-dir'),
    });
  }
});

test('without --json, output is for people', async () => {
  const { out } = await (await openLibrary()).text('cards', '1r89');
  expect(out).toMatch(/^1R89 +Aragorn, Ranger of the North +Gondor companion\n/);
});
