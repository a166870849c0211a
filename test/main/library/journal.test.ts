import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextSteps, takeStep, undoable, withoutUndo } from '#main/library/journal.ts';
import { openLibrary } from '#test/support/library.ts';

async function withTables() {
  const library = await openLibrary();
  const { store } = library.context;
  await store.write([], () => {
    store.run('CREATE TABLE boxes (id INTEGER PRIMARY KEY, name TEXT, lid BLOB) STRICT');
    store.run(
      'CREATE TABLE bits (box INTEGER REFERENCES boxes ON DELETE CASCADE, n INTEGER, weight REAL, PRIMARY KEY (box, n)) STRICT',
    );
    store.run('CREATE TABLE loans (id INTEGER PRIMARY KEY, box INTEGER REFERENCES boxes) STRICT');
  });
  const step = (sql, { scope = 'a', run } = {}) =>
    undoable(store, { scope, label: sql, topics: [], run }, () =>
      sql.split(';').forEach((one) => store.run(one)),
    );
  const rows = () => [
    store.all('SELECT * FROM boxes ORDER BY id'),
    store.all('SELECT * FROM bits ORDER BY box, n'),
  ];
  return { library, store, step, rows, undo: (scope = 'a') => takeStep(store, scope, 'undo') };
}

test('any steps are undone and redone exactly', async () => {
  const { store, step, rows } = await withTables();
  const id = fc.integer({ min: 1, max: 3 });
  const statement = fc
    .tuple(id, id, fc.nat(5))
    .map(
      ([a, b, kind]) =>
        [
          `INSERT OR REPLACE INTO boxes VALUES (${a}, 'box ${b}', x'0${b}ff')`,
          `INSERT OR REPLACE INTO bits SELECT id, ${b}, ${a}.5 FROM boxes`,
          `UPDATE boxes SET name = ${b === 1 ? 'NULL' : `'name ${b}'`} WHERE id = ${a}`,
          `UPDATE OR IGNORE bits SET n = ${b} WHERE n = ${a}`,
          `DELETE FROM boxes WHERE id = ${a}`,
          `DELETE FROM bits WHERE n = ${b}`,
        ][kind],
    );
  const steps = fc.array(
    fc.tuple(fc.array(statement, { minLength: 1, maxLength: 4 }), fc.constantFrom(null, 'typing')),
  );
  let round = 0;
  await fc.assert(
    fc.asyncProperty(steps, async (all) => {
      const [scope, before] = [String(round++), rows()];
      for (const [statements, run] of all) await step(statements.join(';'), { scope, run });
      const after = rows();
      while (nextSteps(store, scope).undo) await takeStep(store, scope, 'undo');
      expect(rows()).toEqual(before);
      while (nextSteps(store, scope).redo) await takeStep(store, scope, 'redo');
      expect(rows()).toEqual(after);
    }),
    { numRuns: 100 },
  );
});

test('typing is one step, which outlasts a restart and leaves other documents and columns alone', async () => {
  const { library, store, step, rows } = await withTables();
  await step("INSERT INTO boxes VALUES (1, '', NULL), (2, '', NULL)");
  for (const typed of ['1', '10', '100'])
    await step(`UPDATE boxes SET name = '${typed}' WHERE id = 1`, { run: 'name' });
  await step("UPDATE boxes SET name = 'other' WHERE id = 2", { scope: 'b' });
  await undoable(store, { scope: 'a', label: 'nothing', topics: [] }, () =>
    withoutUndo(store, () => store.run("UPDATE boxes SET lid = x'01' WHERE id = 1")),
  );

  await (await openLibrary({ dir: library.dir })).call('journal:undo', { scope: 'a' });
  expect(rows()[0]).toEqual([
    { id: 1, name: '', lid: Buffer.of(1) },
    { id: 2, name: 'other', lid: null },
  ]);
});

test('a row that something else needs stays, and a step that has lost its ground is refused', async () => {
  const { store, step, rows, undo } = await withTables();
  await step("INSERT INTO boxes VALUES (1, 'lent', NULL), (2, 'kept', NULL)");
  await step('INSERT INTO loans VALUES (1, 1)', { scope: 'b' });
  await undo();
  expect(rows()[0].map(({ name }) => name)).toEqual(['lent']);

  await step('DELETE FROM loans', { scope: 'b' });
  await store.write([], () => store.run('DELETE FROM boxes'));
  await expect(undo('b')).rejects.toThrow('something that it needs has changed');
});

test('a notice’s Undo takes back its own step or nothing', async () => {
  const { library, step, rows } = await withTables();
  await step("INSERT INTO boxes VALUES (1, 'first', NULL)");
  const { undo } = await library.call('journal:next', { scope: 'a' });
  await step("INSERT INTO boxes VALUES (2, 'second', NULL)");
  await expect(library.call('journal:undo', { scope: 'a', stepId: undo.id })).rejects.toThrow(
    'Other changes',
  );
  expect(rows()[0]).toHaveLength(2);
});
