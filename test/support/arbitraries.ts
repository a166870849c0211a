import fc from 'fast-check';

const LETTERS = [...`abcXYZ0179éßÆ王🎲&<>"'/\\;#]-_.+`];

/** Awkward but tidy text: never empty, and with single spaces only between words. */
export const phrase = fc
  .array(fc.string({ unit: fc.constantFrom(...LETTERS), minLength: 1, maxLength: 6 }), {
    minLength: 1,
    maxLength: 3,
  })
  .map((words) => words.join(' '));

/** The same file as other programs and people save it. */
export function textResavings(text) {
  const utf16le = Buffer.from(text, 'utf16le');
  return Object.entries({
    'a BOM': Buffer.from(`\ufeff${text}`),
    'UTF-16LE': Buffer.concat([Buffer.from([0xff, 0xfe]), utf16le]),
    'UTF-16BE without a BOM': Buffer.from(utf16le).swap16(),
    'Windows-1252': Buffer.from(text, 'latin1'),
    CRLF: Buffer.from(text.replaceAll('\n', '\r\n')),
    'CR alone': Buffer.from(text.replaceAll('\n', '\r')),
    'blank lines first': Buffer.from(`\n\n  ${text}`),
    'decomposed accents': Buffer.from(text.normalize('NFD')),
  });
}

/** And the ways that only XML has. */
export function resavings(text) {
  const asXml = Object.entries({
    comments: Buffer.from(text.replaceAll('>\n', '><!-- a <note> -->\n')),
    'character references': Buffer.from(text.replace(/[À-ÿ]/g, (letter) => `&#${letter.charCodeAt(0)};`)),
    CDATA: Buffer.from(text.replace(/>([^<>\n&]+)<\//g, '><![CDATA[$1]]></')),
    'stray spaces': Buffer.from(text.replace(/>([^<>\n]+)<\//g, '> $1 </')),
    'tags in capitals': Buffer.from(text.replace(/<\/?[a-z_]+/gi, (tag) => tag.toUpperCase())),
  });
  return [...textResavings(text), ...asXml];
}
