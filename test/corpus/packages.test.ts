import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openLibrary } from '#test/support/library.ts';
import { corpusFiles } from './corpus.ts';

const FOLDERS = corpusFiles('ggp/games');

test('every real package comes in, on the rulesheet that the reference used, and exports cleanly', async () => {
  const library = await openLibrary();
  const { imported, problems } = await library.import(...FOLDERS);
  expect(imported.map(({ id }) => id).sort()).toEqual(FOLDERS.map((folder) => path.basename(folder)).sort());
  // The corpus leaves out stylesheets and scripts.
  expect(new Set(problems.map(({ code }) => code))).toEqual(new Set(['missing-resource', 'unknown-field']));

  for (const file of FOLDERS.map((folder) => path.join(folder, 'trace.json')).filter(fs.existsSync)) {
    const { game, rulesheet, roles } = JSON.parse(fs.readFileSync(file, 'utf8'));
    const newest = (await library.call('play:package', { packageId: game })).editions.at(-1);
    expect([newest.resources.rulesheet, newest.roles.map((role) => role.toLowerCase())]).toEqual([
      rulesheet,
      roles,
    ]);
  }

  await library.cli('export-all', library.at('all.zip'));
  const again = await (await openLibrary()).import(library.at('all.zip'));
  const described = (items) =>
    items
      .filter(({ kind }) => kind === 'packages')
      .map(({ id, title, detail }) => [id, title, detail].join())
      .sort();
  expect(described(again.imported)).toEqual(expect.arrayContaining(described(imported)));
  expect(again.problems.filter(({ code }) => code === 'unknown-field')).toEqual([]);
});
