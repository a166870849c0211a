import fc from 'fast-check';

const LONGEST = 200_000;
const WORDS = [
  ...[
    '<',
    '>',
    '</',
    '/>',
    '&',
    '&#0;',
    '&#xD800;',
    '<!--',
    '<![CDATA[',
    '<!DOCTYPE a [',
    '"',
    "'",
    '\\',
    '=',
    ':',
    ';',
    ',',
    '|',
  ],
  ...[
    '(',
    ')',
    '[',
    ']',
    '{',
    '}',
    '\n',
    '\r',
    '\t',
    ' ',
    '\0',
    '\ufeff',
    '\u0301',
    '🎲',
    '-',
    '+',
    '*',
    '.',
    '..',
    'x',
    '%',
    '$',
    '?',
  ],
  ...[
    '',
    '0',
    '-1',
    '0.5',
    '1e308',
    '1e999',
    'NaN',
    '4294967296',
    '9'.repeat(30),
    '__proto__',
    'constructor',
    'toString',
  ],
];

const place = fc.noBias(fc.nat(9999)).map((n) => n / 10_000);
const change = fc.record({
  kind: fc.constantFrom(
    'byte',
    'insert',
    'word',
    'word',
    'drop',
    'drop-line',
    'copy-line',
    'cut',
    'repeat',
    'flood',
  ),
  at: place,
  from: place,
  length: fc.integer({ min: 1, max: 40 }),
  word: fc.constantFrom(...WORDS),
});

/** A sample with a few changes. It works on Latin-1 text, in which a character is a byte. */
export function mutationsOf(samples) {
  const originals = samples.map((sample) => Buffer.from(sample).toString('latin1'));
  return fc
    .tuple(fc.constantFrom(...originals), fc.array(change, { minLength: 1, maxLength: 4 }))
    .map(([original, changes]) =>
      Buffer.from(changes.reduce(apply, original).slice(0, 2 * LONGEST), 'latin1'),
    );
}

function apply(text, { kind, at, from, length, word }) {
  const index = Math.floor(at * text.length);
  const [before, after] = [text.slice(0, index), text.slice(index)];
  const bytes = Buffer.from(word).toString('latin1');
  const lines = text.split('\n');
  const line = (share) => Math.floor(share * lines.length);
  const filling = (piece) => piece.repeat((from * LONGEST) / (piece.length || 1));
  switch (kind) {
    case 'byte':
      return before + String.fromCharCode(from * 256) + after.slice(1);
    case 'insert':
      return before + bytes + after;
    case 'word':
      return before.replace(/\w{0,40}$/, '') + after.replace(/\w*/, () => bytes);
    case 'drop':
      return before + after.slice(length);
    case 'drop-line':
      return lines.toSpliced(line(at), 1).join('\n');
    case 'copy-line':
      return lines.toSpliced(line(at), 0, lines[line(from)]).join('\n');
    case 'cut':
      return before;
    case 'repeat':
      return before + filling(after.slice(0, length)) + after;
    default:
      return before + filling(bytes) + after;
  }
}
