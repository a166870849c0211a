import { expect, test } from 'vitest';
import { writePage } from '#shared/campaign/handout/html.ts';
import { renderHandout } from '#shared/campaign/handout/render.ts';
import { textOf } from '#shared/core/xml/tree.ts';
import { writeXml } from '#shared/core/xml/write.ts';
import { codes } from '#test/support/files.ts';
import { PIECES } from '../../../renderer/campaign/handouts/pieces.ts';
import { sampleCampaign } from './sample.ts';

const campaign = sampleCampaign();
const render = (template, params = '') => renderHandout(campaign, { name: 'Note', template, params });
const html = (...lines) =>
  writeXml('', [render(lines.join('\n')).value.article]).replace(/^\n<article>|<\/article>\n$/g, '');

test('the sample’s templates and every piece that Insert offers have no problem', () => {
  const readings = [
    ...campaign.handouts.map((handout) => renderHandout(campaign, handout)),
    ...Object.values(PIECES).map((piece) => render(piece)),
  ];
  expect(readings.flatMap(({ problems }) => problems)).toEqual([]);
  expect(readings[0].value.title).toBe('Mira Vale');
  expect(textOf(readings[0].value.article)).toMatch(
    /21 of 24.*Attack\+6.*Blessing: 30 minutes left.*13 gp 8 sp/,
  );
  expect(textOf(readings[1].value.article)).toContain(
    'On 14 Harvest 412 the purses hold 43 gp 8 sp in coin.',
  );
});

test('no white space is added between items', () => {
  expect(
    html('paragraph "a" 1', 'bold "b"', 'italic "c"', 'item "d"', 'item', 'url "https://example.org" "e"'),
  ).toBe(
    '<p>a1<strong>b</strong><em>c</em></p><ul><li>d</li><li><a href="https://example.org">e</a></li></ul>',
  );
});

test('tables are filled from data, metavariables and metafunctions', () => {
  expect(
    html(
      'table "Who" $upper("ac")',
      'FOR Hero IN party  # everyone',
      'if $not($equals(hero.size, “s”))',
      'row hero $field(hero, "armour")',
      'else',
      'row "-"',
      'cell $count(party)',
      'end',
      'end',
    ),
  ).toBe(
    '<table><thead><tr><th>Who</th><th>AC</th></tr></thead><tbody><tr><td>Mira Vale</td><td>14</td></tr><tr><td>Brother Osk</td><td>17</td></tr><tr><td>-</td><td>3</td></tr></tbody></table>',
  );
  expect(
    textOf(
      render('text who " " $campaign\nfor x in order\nelse\ntext "!"\nend', '[Who]=Hello').value.article,
    ),
  ).toBe('Hello The Drowned Bell!');
});

test('what is written to a region is appended to it, wherever it stands', () => {
  expect(
    html('into "r"', 'text "a"', 'end', 'region "r"', 'paragraph "z"', 'into "r"', 'text "b"', 'end'),
  ).toBe('<div class="region"><p>ab</p></div><p>z</p>');
});

test('contents, indexes and links lead to what comes after them too', () => {
  const page = html(
    'contents',
    'index "who"',
    'link "The End"',
    'heading 2 "One"',
    'key "who" "Zed"',
    'heading 2 "Two"',
    'key "who" "Zed"',
    'key "who" "Abe"',
    'key "what" "Axe"',
    'bookmark "the end"',
  );
  expect(page).toContain('<li class="depth-2"><a href="#heading-2">Two</a></li>');
  expect(page).toContain(
    '<ul class="index"><li>Abe: <a href="#key-3">Two</a></li><li>Zed: <a href="#key-1">One</a>, <a href="#key-2">Two</a></li></ul>',
  );
  for (const [, id] of page.matchAll(/href="#(.*?)"/g)) expect(page).toContain(`id="${id}"`);
  expect(codes(render('link "nowhere"\ninto "none"\nend'))).toEqual([
    'warning missing-target:1',
    'warning missing-target:2',
  ]);
});

test('markup stays text, and secrets stay out', () => {
  const { title, article } = render('title "</title><b>"\ntext "<script>" monsters places').value;
  const page = writePage(title, article);
  expect(page).toContain('<title>&lt;/title&gt;&lt;b&gt;</title>');
  expect(page).toContain('<p>&lt;script&gt;Fen wolf 1, Fen wolf 2Reedwick');
  expect(page).not.toMatch(/Ringer|Eel Hollow/);
});

test.each([
  ['text "open', 1, 'At position 11, expected the closing quotation mark'],
  ['\n\ninclude "notes.txt"', 3, 'There is no command “include”'],
  ['picture "../seal.png"', 1, 'There is no picture'],
  ['url "javascript:void(0)"', 1, 'An address starts with'],
  ['text hello', 1, 'There is no variable “hello”. Text goes in quotes'],
  ['text party.constructor', 1, 'There is no “constructor” here'],
  ['text $constructor', 1, 'There is no $constructor'],
  ['text $count', 1, '$count takes 1 argument'],
  ['for x in "abc"\nend', 1, 'Expected a list'],
  ['text "a"\nif party', 2, 'has no “end”'],
  ['end', 1, 'has no for, if or into'],
  ['heading 7 "x"', 1, 'from 1 to 6'],
  ['region "r"\ninto "r"\nregion "r"\nend', 3, 'is there already'],
  ['if 1\n'.repeat(101), 101, 'limit of 100'],
  [`text ${'$not('.repeat(200)}`, 1, 'nested at most 100 deep'],
  [`${'for x in rules\n'.repeat(50)}${'end\n'.repeat(50)}`, expect.any(Number), 'limit of 200,000 steps'],
  [`set a "aa"\n${'set a a a\n'.repeat(60)}`, 22, 'limit of 5,000,000 characters'],
])('template %# is stopped with its line and the cause', (template, line, cause) => {
  expect(render(template)).toEqual({
    value: null,
    problems: [expect.objectContaining({ line, message: expect.stringContaining(cause) })],
  });
});
