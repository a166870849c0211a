import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { PROJECT_DIR, scratchDir, writeFiles } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';

test('a deck’s Undo and Redo from an older library go on where they stood', async () => {
  const dir = scratchDir(onTestFinished);
  const packed = fs.readFileSync(path.join(PROJECT_DIR, 'test/fixtures/libraries/v8.sqlite.gz'));
  writeFiles(dir, { 'library/library.sqlite': gunzipSync(packed) });
  const { call } = await openLibrary({ dir });
  const zonesAfter = async (stack) => {
    await call(`journal:${stack}`, { scope: 'decks/gondor' });
    return (await call('decks:get', { deckId: 'gondor' })).deck.entries.map(({ zone }) => zone);
  };
  expect(await zonesAfter('redo')).toEqual(['ring']);
  expect(await zonesAfter('undo')).toEqual(['free-peoples', 'ring']);
  expect(await zonesAfter('undo')).toEqual(['free-peoples']);
  expect(await zonesAfter('redo')).toEqual(['free-peoples', 'ring']);
});
