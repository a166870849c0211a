import { expect, test } from 'vitest';
import { fieldTitle } from '#shared/cards/field-title.ts';
import { parseMarkup, plainText, shortened } from '#shared/cards/markup.ts';

const marked = (text) =>
  parseMarkup(text).map(
    (span) => `${span.isSymbol ? '@' : ''}${span.isBold ? '*' : ''}${span.isItalic ? '/' : ''}${span.text}`,
  );

test.each([
  ['{2}{R}: gain 1[credit].', ['@2', '@R', ': gain 1', '@credit', '.']],
  ['<b>Archer.</b><br><em>Slow</em> &amp; steady', ['*Archer.', '\n', '/Slow', ' & steady']],
  ['Each [[Lamp]] [is not a symbol]', ['Each ', '*/Lamp', ' [is not a symbol]']],
  [
    '<img src=x onerror=alert(1)><script>go()</script>',
    ['<img src=x onerror=alert(1)><script>go()</script>'],
  ],
  ['<span onclick="go()">cost < 3</span>', ['cost < 3']],
])('%s keeps its emphasis and symbols, and all else as text', (text, spans) => {
  expect(marked(text)).toEqual(spans);
});

test('a search sees no tags', () => {
  expect(plainText('<b>Pay</b>&nbsp;{R}<br>twice')).toBe('Pay {R}\ntwice');
});

test.each([
  ['Draw two cards.', 'Draw two cards.'],
  ['Draw two cards, and then one.', 'Draw two cards,…'],
  ['Draw two of <span class="a b">them</span>', 'Draw two of…'],
  ['Pay {2} or\n{R}{R}{R}{R}', 'Pay {2} or…'],
  ['カードを二枚引き、その後一枚捨てる。次に', 'カードを二枚引き、その後一枚捨てる。…'],
])('on a small face, %j is %j', (text, shown) => {
  expect(shortened(text, 18)).toBe(shown);
});

test('a heading is worded for the screen', () => {
  const labels = ['faction_code', 'darkSideIcons', 'hp', 'Signet/Site#', 'lang'];
  expect(labels.map((label) => fieldTitle({ label }))).toEqual([
    'Faction',
    'Dark side icons',
    'HP',
    'Signet/Site#',
    'Language',
  ]);
});
