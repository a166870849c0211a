import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { markEdited } from '#main/library/items.ts';
import { codes, writeFiles } from '#test/support/files.ts';
import { checkLibrary, fillLibrary } from '#test/support/items.ts';
import { openLibrary } from '#test/support/library.ts';
import { counting, packageFiles } from '#test/support/packages.ts';
import { modulePlist } from '#test/support/samples.ts';

const listed = async (library) => (await library.call('library:list')).flatMap(({ items }) => items);
const names = (items) => items.map(({ kind, id }) => `${kind}/${id}`).sort();
/** These cannot be removed. */
const PERMANENT = ['collections/default', 'card-games/lotr'];

async function removeAll(library) {
  // A card game goes only after its decks and collections.
  const items = (await listed(library)).sort((a, b) => (a.kind === 'card-games') - (b.kind === 'card-games'));
  const removable = items.filter(({ kind, id }) => !PERMANENT.includes(`${kind}/${id}`));
  for (const { kind, id } of removable) await library.call('library:remove', { kind, id });
  return removable;
}

test('every kind of item waits in the Bin, and comes back whole', async () => {
  const library = await openLibrary({ starter: true });
  await fillLibrary(library);
  const earlier = new Set((await library.call('bin:list')).map(({ id }) => id));
  const removed = await removeAll(library);
  expect(PERMANENT).toEqual(expect.arrayContaining(names(await listed(library))));

  const entries = (await library.call('bin:list')).filter(({ id }) => !earlier.has(id));
  expect(names(entries.map(({ kind, itemId }) => ({ kind, id: itemId })))).toEqual(names(removed));
  for (const { id } of entries) await library.call('bin:restore', { id });
  await checkLibrary(library);
});

test('emptying the Bin deletes every kind, and frees the space in the library and the next backup', async () => {
  const library = await openLibrary({ starter: true });
  await fillLibrary(library);
  library.write(packageFiles('big', {}, { 'rules.kif': counting(3), 'a.png': randomBytes(8e6) }));
  await library.import('big');
  const sizes = async () =>
    [library.context.store.file, ...(await library.cli('backup', library.at('b.sideboard'))).written].map(
      (file) => fs.statSync(file).size,
    );
  await removeAll(library);
  await library.context.store.compact();
  const before = await sizes();

  expect(await library.cli('bin', 'empty')).toMatchObject({ code: 0 });
  expect((await library.cli('bin')).items).toEqual([]);
  expect(library.context.store.all('PRAGMA foreign_key_check')).toEqual([]);
  for (const [i, size] of (await sizes()).entries()) expect(size).toBeLessThan(before[i] - 8e6);
  await expect(library.call('library:restore', { kind: 'packages', id: 'big' })).rejects.toThrow(
    'has been emptied',
  );
});

async function withEditedModule() {
  const library = await openLibrary({ starter: true });
  const version = (title) => library.write({ 'm.plist': modulePlist([{ type: 'textbox', title }]) });
  version('Mine');
  const [{ id }] = (await library.import('m.plist')).imported;
  const { store } = library.context;
  await store.write([], () => markEdited(store, 'modules', id));
  const rowOf = async (which) => {
    const [file] = (await library.cli('export', 'module', which, library.at('out.plist'))).written;
    return /Mine|Theirs/.exec(fs.readFileSync(file, 'utf8'))[0];
  };
  return { library, id, rowOf, file: version('Theirs')[0] };
}

test('an import that meets an edited item asks in a window, and keeps both on the command line, once', async () => {
  const { library, id, rowOf, file } = await withEditedModule();
  await library.call('library:open', { paths: [file] });
  expect(library.desk.told.at(-1).report.imported).toMatchObject([{ id, conflict: 'undecided' }]);

  expect((await library.cli('import', file)).imported).toMatchObject([
    { id: `${id}-2`, outcome: 'added', conflict: 'kept-both' },
  ]);
  expect((await library.cli('import', file)).imported).toMatchObject([
    { id: `${id}-2`, outcome: 'unchanged' },
  ]);
  expect([await rowOf(id), await rowOf(`${id}-2`)]).toEqual(['Mine', 'Theirs']);
});

test('what an import replaces is in the Bin, and changes places when it is restored', async () => {
  const { library, id, rowOf, file } = await withEditedModule();
  expect((await library.cli('import', file, '--replace')).imported).toMatchObject([
    { id, outcome: 'updated', conflict: 'replaced' },
  ]);
  for (const expected of ['Mine', 'Theirs']) {
    const { items } = await library.cli('bin');
    expect(items).toMatchObject([{ kind: 'modules', itemId: id, replaced: true }]);
    expect(await library.cli('bin', 'restore', items[0].id)).toMatchObject({ code: 0, restored: id });
    expect(await rowOf(id)).toBe(expected);
  }
});

test('a bundled item can be reset to the original, and one of the user’s has none', async () => {
  const library = await openLibrary({ starter: true });
  const [file] = (await library.cli('export', 'module', 'catan', library.at('catan.plist'))).written;
  const original = fs.readFileSync(file, 'utf8');
  fs.writeFileSync(file, original.replace('Settlements', 'Huts'));
  await library.import(file);
  const canReset = async () => names((await listed(library)).filter((item) => item.canReset));
  expect(await canReset()).toEqual(['modules/catan']);

  await library.call('library:reset', { kind: 'modules', id: 'catan' });
  await library.cli('export', 'module', 'catan', file);
  expect([fs.readFileSync(file, 'utf8'), await canReset()]).toEqual([original, []]);
  expect(codes(await library.cli('reset', 'module', 'nothing'))).toEqual(['error not-found']);
});

test('the zip of Export Everything imports without a problem', async () => {
  const [first, second] = [await openLibrary({ starter: true }), await openLibrary({ starter: true })];
  await fillLibrary(first);
  const [zip] = (await first.cli('export-all', first.at('all.zip'))).written;
  const { problems } = await second.import(zip);
  expect(problems.filter(({ file }) => file.includes('Records'))).toEqual([]);
  expect((await second.cli('history')).plays).toHaveLength((await first.cli('history')).plays.length);
});

test('a backup that is opened is offered for restoring, and other known files are named for what they are', async () => {
  const library = await openLibrary({ starter: true });
  const [backup] = (await library.cli('backup', library.at('b.sideboard'))).written;
  await library.call('library:open', { paths: [backup] });
  expect(library.desk.told).toEqual([{ type: 'backup-opened', file: backup }]);

  const { zipSync } = await import('fflate');
  const files = writeFiles(library.dir, {
    'a.dck': '%PDF-1.7',
    'b.xlsx': zipSync({ 'xl/workbook.xml': Buffer.from('<a/>') }),
  });
  const { code, problems } = await library.cli('import', backup, ...files);
  expect([code, ...problems.map(({ message }) => message).sort()]).toEqual([
    2,
    ...[/a PDF/, /a backup/, /an Excel workbook/].map((cause) => expect.stringMatching(cause)),
  ]);
});
