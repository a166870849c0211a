import { expect, test } from 'vitest';
import { ProblemLog } from '#shared/core/problem.ts';
import { readXml } from '#shared/core/xml/read.ts';
import { element, sniffRootName, textOf } from '#shared/core/xml/tree.ts';
import { writeXml } from '#shared/core/xml/write.ts';
import { codes, source } from '#test/support/files.ts';

function read(text) {
  const log = new ProblemLog('sample');
  return log.finish(readXml(source(text).bytes, log));
}

test('text stays text, and references are decoded once', () => {
  const { root } = read('<a n="007">1E5 &#233;&#x2014;&nbsp;&amp;lt;<![CDATA[&amp;<b>]]></a>').value;
  expect([root.attributes.n, textOf(root)]).toEqual(['007', '1E5 é—\u00a0&lt;&amp;<b>']);
});

test('elements know their lines', () => {
  const { root, lineOf } = read('\r\n<?xml version="1.0"?>\r\n<a>\r\n\r\n<b/></a>').value;
  expect([lineOf(root), lineOf(root.children[0])]).toEqual([3, 5]);
});

test.each([
  ['', 'error empty-file', /empty/],
  ['hello', 'error bad-xml:1', /broken/],
  ['<a>\n<b></c></a>', 'error bad-xml:2', /'b'.*'c'/],
  ['<a>\n<b>\n<c>cut', 'error bad-xml:3', /cut short/],
  ['<a>\n<b>x</b>\n', 'error bad-xml:2', /cut short/],
  ['<a>\nCornucopia & Guilds</a>', 'error bad-xml:2', /&amp;/],
  ['<a/>\n<b/>', 'error bad-xml:2', /root/],
  ['<a>'.repeat(150) + '</a>'.repeat(150), 'error limit', /100/],
  [`<!DOCTYPE a [<!ENTITY e "${'x'.repeat(5000)}">]><a>${'&e;'.repeat(50)}</a>`, 'error limit', /100,000/],
  [
    '<!DOCTYPE a [<!ENTITY x "lol"><!ENTITY y "&x;&x;">]><a>&y;</a>',
    'error limit',
    /“y” holds other entities/,
  ],
  [`<!DOCTYPE a [<!ENTITY e "${'x'.repeat(20_000)}">]><a>&e;</a>`, 'error limit', /10000/],
  [`<a>${'<a/>'.repeat(1_000_000)}</a>`, 'error limit', /1,000,000 tags/],
])('broken XML %# is refused with its cause', (text, code, cause) => {
  const reading = read(text);
  expect(codes(reading)).toEqual([code]);
  expect(reading.problems[0].message).toMatch(cause);
});

test('an external DTD is passed over, and an external entity is refused', () => {
  expect(read('<!DOCTYPE a SYSTEM "missing.dtd"><a/>').value.root.name).toBe('a');
  expect(read('<!DOCTYPE a [<!ENTITY e SYSTEM "missing.txt">]><a>&e;</a>').value).toBeNull();
});

test('one file’s entities are not known to the next', () => {
  expect(textOf(read('<!DOCTYPE a [<!ENTITY mine "x">]><a>&mine;</a>').value.root)).toBe('x');
  expect(textOf(read('<a>&mine;</a>').value.root)).toBe('&mine;');
});

test('any number of ordinary references is fine', () => {
  expect(textOf(read(`<a>${'&amp;'.repeat(200_000)}</a>`).value.root)).toHaveLength(200_000);
});

test('mixed content and awkward attributes survive being written', () => {
  const root = element('a', ['one ', element('b', 'two'), { comment: ' c ' }, ' three'], {
    x: 'true',
    y: '"\n<&',
  });
  expect(read(writeXml('', [root])).value.root).toEqual(root);
});

test('characters that XML cannot hold never reach a file', () => {
  expect(writeXml('', [element('a', 'x\u0000y')])).toContain('x\ufffdy');
});

test('the root is found behind any prolog', () => {
  const text = '\ufeff\n<?xml version="1.0"?><!-- <game> --><!DOCTYPE x [<!ENTITY a "b">]>\n<Deck>';
  expect([sniffRootName(source(text).bytes), sniffRootName(source('Deck <game>').bytes)]).toEqual([
    'deck',
    null,
  ]);
});
