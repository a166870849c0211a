import fs from 'node:fs';
import os from 'node:os';
import { describe, expect, test } from 'vitest';
import { runCapped } from '#test/support/capped.ts';
import { codes } from '#test/support/files.ts';
import { checkLibrary, fillLibrary } from '#test/support/items.ts';
import { openLibrary } from '#test/support/library.ts';
import { dck } from '#test/support/samples.ts';

const NOBODY = 65534;
const BIG_DECK = dck(['1R89', 1, 'FellowShip']).replace(
  '<DeckNotes />',
  `<DeckNotes>${'word '.repeat(100_000)}</DeckNotes>`,
);

async function closedLibrary() {
  const library = await openLibrary({ starter: true });
  await fillLibrary(library);
  library.write({ 'Big.dck': BIG_DECK, 'out/old.dck': 'as it was' });
  await library.cli('backup', library.at('good.sideboard'));
  await library.context.store.close();
  return library;
}

async function expectUnharmed(library) {
  const again = await openLibrary({ dir: library.dir });
  expect(again.context.store.isSound()).toBe(true);
  await checkLibrary(again);
  expect((await again.call('deck-list:list')).map(({ id }) => id)).toEqual(['gondor']);
  expect(fs.readdirSync(library.at('out'))).toEqual(['old.dck']);
  expect(fs.readFileSync(library.at('out/old.dck'), 'utf8')).toBe('as it was');
}

const ATTEMPTS = [
  ['an import', (at) => ['import', at('Big.dck')]],
  ['a restore', (at) => ['restore', at('good.sideboard')]],
  ['a backup', (at) => ['backup', at('out/old.dck')]],
  ['an export', (at) => ['export-all', at('out/all.zip')]],
  ['a deck written over another', (at) => ['deck', 'convert', at('Big.dck'), at('out/old.dck')]],
];

describe.runIf(os.platform() !== 'win32').each(ATTEMPTS)('%s', (_what, argsOf) => {
  test('says when the disk takes no more, and harms nothing', async () => {
    const library = await closedLibrary();
    const answer = runCapped('-f 64', library, ...argsOf(library.at));
    expect([answer.code, codes(answer)]).toEqual([2, ['error disk-error']]);
    expect(answer.problems[0].message).toMatch(/full/);
    await expectUnharmed(library);
  });

  test('says when its folders are read-only, and harms nothing', async () => {
    const library = await closedLibrary();
    const folders = ['', 'out', 'library', 'library/backups'].map(library.at);
    const args = argsOf(library.at);
    for (const folder of folders) fs.chmodSync(folder, 0o555);
    // Root may write anywhere.
    const isRoot = process.geteuid() === 0;
    if (isRoot) process.seteuid(NOBODY);
    const answer = await library.cli(...args).finally(() => {
      if (isRoot) process.seteuid(0);
      for (const folder of folders) fs.chmodSync(folder, 0o755);
    });
    expect([answer.code, codes(answer)]).toEqual([2, ['error disk-error']]);
    expect(answer.problems[0].message).toMatch(/read-only/);
    await expectUnharmed(library);
  });
});
