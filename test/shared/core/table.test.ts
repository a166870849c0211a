import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ProblemLog } from '#shared/core/problem.ts';
import { findColumns, readTable, writeCsv } from '#shared/core/table.ts';
import { decodeText, encodeText } from '#shared/core/text.ts';
import { phrase } from '#test/support/arbitraries.ts';
import { codes } from '#test/support/files.ts';

const read = (text) => readTable(text, new ProblemLog('sample'));

test.each([
  'Qty,Card name\n2,"Sam, Son of Hamfast"\n',
  'Card Name;QTY\nSam, Son of Hamfast;2\n',
  'My cards\n\nQty\tCard_name\n\t\n 2 \tSam, Son of Hamfast\n',
  'sep=;\nQty;Card name\n2;Sam, Son of Hamfast',
])('%j is the same table', (text) => {
  const { columns, body } = findColumns(read(text), { count: ['count', 'qty'], name: ['card name'] });
  expect(body.map(({ cells }) => [cells[columns.count], cells[columns.name]])).toEqual([
    ['2', 'Sam, Son of Hamfast'],
  ]);
});

test('rows know their lines, past empty rows and cells of several lines', () => {
  expect(read('a,b\n\n"c\nd",e\nf,g').map(({ line }) => line)).toEqual([1, 3, 5]);
});

test('a quotation mark that is never closed is reported at its line', () => {
  const log = new ProblemLog('sample');
  expect(codes(log.finish(readTable('a,b\n"c,d\ne,f', log)))).toEqual(['error bad-table:2']);
});

test('formulas are escaped, and every cell reads back unchanged', () => {
  expect(writeCsv([['=1+1', -3]])).toBe("\ufeff'=1+1,-3\r\n");
  const cell = fc.oneof(
    phrase,
    phrase.map((text) => `=${text},\n${text}`),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), (rows) => {
      expect(read(decodeText(encodeText(writeCsv(rows)))).map(({ cells }) => cells)).toEqual(rows);
    }),
  );
});
