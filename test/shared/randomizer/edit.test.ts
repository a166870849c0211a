import { expect, test } from 'vitest';
import { changesToKnownCards, faultInNewCard, putCards } from '#shared/randomizer/edit/cards.ts';
import {
  addExpansion,
  filesIn,
  moveExpansion,
  newGame,
  withLanguage,
  withoutLanguage,
} from '#shared/randomizer/edit/game.ts';
import { readPastedCards } from '#shared/randomizer/edit/paste.ts';
import { faultInPlaybook, putPlaybook } from '#shared/randomizer/edit/playbook.ts';
import { assembleGame } from '#shared/randomizer/game.ts';
import { PLAIN_PLAYBOOK } from '#shared/randomizer/playbook.ts';
import { codes } from '#test/support/files.ts';

const paste = (files, text, locale = 'en') =>
  putCards(files, locale, 'base-game', readPastedCards(text, locale).value);
const cardsIn = (files, locale = 'en') =>
  assembleGame(files, locale).cards.map(({ id, title, price }) => `${id}|${title}|${price}`);
const empty = newGame('orchard', 'Orchard', 'en');

test.each([
  'Apple\t3+\nPêche, ripe\t007',
  '\ufeffApple\t3+\r\n\t\r\n Pe\u0302che,  ripe \t007\r\n',
  'Apple, 3+\nPêche, ripe, 007',
  'Apple;3+\nPêche, ripe;007',
  'Apple,3+\n"Pêche, ripe",007',
  'My cards\n\nCOST\tName\n3+\tApple\n007\tPêche, ripe',
])('%j is two cards', (text) => {
  expect(cardsIn(paste(empty, text))).toEqual(['apple|Apple|3+', 'peche-ripe|Pêche, ripe|007']);
});

test('one column is titles, even with a comma or a word that could be a heading', () => {
  expect(cardsIn(paste(empty, 'Red, the Bold\nBox\nSword +1\nSword -1'))).toEqual([
    'box|Box|',
    'red-the-bold|Red, the Bold|',
    'sword-1|Sword +1|',
    'sword-1-2|Sword -1|',
  ]);
});

test('nothing pasted is dropped in silence', () => {
  expect(codes(readPastedCards('Title\tPrice\tArtist\nApple\t1\tRed\n\t2\t', 'en'))).toEqual([
    'warning unknown-column:1',
    'warning no-title:3',
  ]);
  expect(codes(readPastedCards('Price\tTags\n1\tred', 'en'))).toContain('error no-title:1');
});

test('columns can add expansions and translations, and a reprint is one card', () => {
  const files = paste(
    empty,
    'Title\ttitle_de\tPrice\tSet\nPlum\tPflaume\t2.0\t\nPlum\t\t2\tBushes\nFig\t\t4\tbushes',
  );
  expect(cardsIn(files, 'de')).toEqual(['fig|Fig|4', 'plum|Pflaume|2']);
  expect(assembleGame(files, 'en').cards.map(({ expansions }) => expansions)).toEqual([
    ['bushes'],
    ['base-game', 'bushes'],
  ]);
});

test('a title changes in one language, and a price in all', () => {
  const files = paste(
    withLanguage(paste(empty, 'Plum\t2'), 'de'),
    'Id\tTitle\tPrice\nplum\tPflaume\t5',
    'de',
  );
  expect([cardsIn(files), cardsIn(files, 'de')]).toEqual([['plum|Plum|5'], ['plum|Pflaume|5']]);
  expect(cardsIn(withoutLanguage(files, 'en'))).toEqual(['plum|Pflaume|5']);
});

test('expansions get free ids, and can be moved', () => {
  const { files } = addExpansion(empty, 'en', 'Base game');
  const moved = moveExpansion(files, 'en', 'base-game-2', -1);
  expect(filesIn(moved, 'en').expansions.map(({ id }) => id)).toEqual(['base-game-2', 'base-game']);
});

test('a lone title with a price after its comma has that price', () => {
  expect(cardsIn(paste(empty, 'Lemon, 3'))).toEqual(['lemon|Lemon|3']);
});

test('a known title changes no price without a word', () => {
  const { files, id } = addExpansion(paste(empty, 'Plum\t2'), 'en', 'Bushes');
  expect(faultInNewCard(files, 'en', 'base-game', 'plum', '5')).toContain('has Plum already');
  expect(faultInNewCard(files, 'en', id, 'Plum', '5')).toContain('has Plum, at 2');
  expect(faultInNewCard(files, 'en', id, 'Plum', '')).toBeNull();
  const rows = readPastedCards('Plum\t5\nFig\t1', 'en').value;
  expect(changesToKnownCards(files, 'en', id, rows)).toEqual(['Plum: price 2 to 5']);
});

test('a set-up’s rules change in every language, and its words in one', () => {
  const pile = { kind: 'pick', id: 'pest', title: 'Pest', from: 'kind=pest' };
  const edit = (files, locale, changes) => {
    const { playbook } = filesIn(files, locale).info;
    return putPlaybook(files, locale, { ...playbook, steps: [{ ...playbook.steps[0], ...changes }] });
  };
  let files = withLanguage(putPlaybook(empty, 'en', { ...PLAIN_PLAYBOOK, steps: [pile] }), 'de');
  files = edit(edit(files, 'de', { title: 'Schädling' }), 'en', { count: [2] });
  expect(['en', 'de'].map((locale) => filesIn(files, locale).info.playbook.steps)).toMatchObject([
    [{ title: 'Pest', count: [2] }],
    [{ title: 'Schädling', count: [2] }],
  ]);
  const { info } = filesIn(files, 'en');
  expect(faultInPlaybook(info, { ...info.playbook, steps: [{ ...pile, from: 'colour=red' }] })).toContain(
    'colour',
  );
});
