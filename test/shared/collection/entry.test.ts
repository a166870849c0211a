import { expect, test } from 'vitest';
import { parseEntry } from '#shared/collection/entry.ts';

const CARDS = ['1 R 89', '7 Wonders', 'Tin Foil'];

test.each([
  ['1R89 x2', { text: '1R89', count: 2 }],
  ['1R89x2', { text: '1R89', count: 2 }],
  ['90 × 12', { text: '90', count: 12 }],
  ['3x 90', { text: '90', count: 3 }],
  ['90x3', { text: '90', count: 3 }],
  ['90 3x', { text: '90', count: 3 }],
  ['90 −1', { text: '90', count: -1 }],
  ['2 Sam, Son of Hamfast', { text: 'Sam, Son of Hamfast', count: 2 }],
  ['90 foil x2', { text: '90', count: 2, foil: true }],
  ['90* x2 WANT', { text: '90', count: 2, foil: true, want: true }],
  ['want 2x 90', { text: '90', count: 2, want: true }],
  ['Fox 2', { text: 'Fox 2' }],
  ['1 R 89', { text: '1 R 89' }],
  ['7 Wonders x2', { text: '7 Wonders', count: 2 }],
  ['Tin Foil foil', { text: 'Tin Foil', foil: true }],
])('%s', (line, entry) => {
  expect(parseEntry(line, (text) => CARDS.includes(text))).toEqual({
    count: 1,
    foil: false,
    want: false,
    ...entry,
  });
});
