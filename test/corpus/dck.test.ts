import fs from 'node:fs';
import { expect, test } from 'vitest';
import { readDck } from '#shared/decks/dck/read.ts';
import { writeDck } from '#shared/decks/dck/write.ts';
import { source, textOf } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { lotrCards } from '#test/support/samples.ts';
import { corpusFiles } from './corpus.ts';

test.each(corpusFiles('lotr/sda'))('%s reads cleanly, and written afresh is the same text', (file) => {
  const bytes = fs.readFileSync(file);
  const { value, problems } = readDck(source(bytes), lotrCards());
  expect([value.entries.length, problems]).toEqual([textOf(bytes).match(/<DeckCard>/g).length, []]);
  expect(textOf(writeDck(value, lotrCards()).bytes).trim()).toBe(textOf(bytes).trim());
});

test.each(corpusFiles('lotr/not-lotr'))('%s is named as a Magic deck and refused', async (file) => {
  expect(await (await openLibrary()).import(file)).toMatchObject({
    imported: [],
    problems: [{ code: 'magic-deck' }],
  });
});
