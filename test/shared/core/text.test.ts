import { expect, test } from 'vitest';
import { fold, freeSlug, matcher } from '#shared/core/fold.ts';
import { parseLocale, rankLocales } from '#shared/core/locale.ts';
import { parseNumber } from '#shared/core/numbers.ts';
import { safeFileName } from '#shared/core/paths.ts';
import { decodeText } from '#shared/core/text.ts';

test('Windows-1252 gives curly quotes and dashes, not control characters', () => {
  expect(decodeText(Uint8Array.of(0x61, 0x92, 0x96, 0xe9))).toBe('a’–é');
});

test('a declared legacy encoding is honoured, unless the bytes are UTF-8', () => {
  const declaration = '<?xml version="1.0" encoding="Shift_JIS"?>';
  expect(decodeText(Buffer.concat([Buffer.from(declaration), Buffer.of(0x89, 0xa4)]))).toBe(
    `${declaration}王`,
  );
  expect(decodeText(Buffer.from(`${declaration}王`))).toBe(`${declaration}王`);
});

test.each([
  ['Úlairë Enquëa', 'ulaire enquea'],
  ['Gandalf’s  Staff', 'gandalfs staff'],
  ['Khazad–dûm', 'khazad dum'],
  ['Æther', 'aether'],
  ['ガード', 'ガード'],
])('%s folds to %s', (text, folded) => {
  expect(fold(text)).toBe(folded);
});

test('a matcher wants every word, in any order', () => {
  expect(['Éowyn of Rohan', 'Éowyn', 'Rohan'].filter(matcher('rohan eow'))).toEqual(['Éowyn of Rohan']);
});

test('a taken slug is numbered', () => {
  expect(freeSlug('Gondor!', (id) => ['gondor', 'gondor-2'].includes(id))).toBe('gondor-3');
});

test.each([
  ['4', 4],
  ['−4', -4],
  ['+4', 4],
  ['4,0', 4],
  [' 4.5 ', 4.5],
  ['４', 4],
  ['-0', 0],
  ['', null],
  ['0x10', null],
  ['12abc', null],
  ['1,000', null],
])('the number in “%s” is %s', (text, number) => {
  expect(parseNumber(text)).toBe(number);
});

test.each([
  ['de-at', 'de_AT'],
  ['de_AT.UTF-8', 'de_AT'],
  ['zh-Hant-TW', 'zh_TW'],
  ['JA', 'ja'],
  ['C.UTF-8', null],
  ['german', null],
])('the locale in %s is %s', (text, locale) => {
  expect(parseLocale(text)).toBe(locale);
});

test('locales rank by country, language, neighbours, English, the rest', () => {
  expect(rankLocales(['ja', 'en', 'de_CH', 'de', 'de_AT'], 'de_AT')).toEqual([
    'de_AT',
    'de',
    'de_CH',
    'en',
    'ja',
  ]);
});

test.each(['..', '../up', 'a\\b', 'C:'])('the file name %s cannot lead anywhere', (name) => {
  expect(safeFileName(name)).not.toMatch(/^\.|[/\\:]/);
});
