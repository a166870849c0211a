import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDck } from '#shared/decks/dck/read.ts';
import { writeDck } from '#shared/decks/dck/write.ts';
import { EMPTY_DECK, fingerprint } from '#shared/decks/deck.ts';
import { applyEdit } from '#shared/decks/edit.ts';
import { LOTR_LAYOUT } from '#shared/decks/lotr/layout.ts';
import { phrase } from '#test/support/arbitraries.ts';
import { source, textOf } from '#test/support/files.ts';
import { dck, lotrCards } from '#test/support/samples.ts';

const cards = lotrCards();
const { homeZone } = LOTR_LAYOUT;
const read = (content) => readDck(source(content), cards).value;
const add = (zone, id, copies = 1) => ({ kind: 'add', zone, id, copies });
const edited = (deck, edits) => edits.reduce((current, edit) => applyEdit(current, edit, cards), deck);
const rewrite = (text, ...edits) =>
  textOf(writeDck(edited(read(text), edits), cards, source(text).bytes).bytes);
const fields = (text, name) =>
  [...text.matchAll(new RegExp(`<${name}>(.*?)</${name}>`, 'g'))].map(([, value]) => value);

const writable = cards.printings.filter((card) => card.id === card.collectorInfo && card.type !== 'Map');
const anyCard = fc.oneof(
  fc.constantFrom(...writable),
  fc.constantFrom(...['1R89', '7C53', '1C290', '1R289', '1R1', '7U335'].map((id) => cards.get(id))),
);
const anyEdit = fc.oneof(
  fc
    .tuple(fc.constantFrom('add', 'add', 'remove'), anyCard, fc.integer({ min: 1, max: 6 }), fc.boolean())
    .map(([kind, card, copies, bears]) => ({
      kind,
      zone: bears && card.ringBearer ? 'ring-bearer' : homeZone(card),
      id: card.id,
      copies,
    })),
  fc.array(phrase).map((lines) => ({ kind: 'notes', notes: lines.join('\n ') })),
);

test('decks survive being written and read back', () => {
  fc.assert(
    fc.property(fc.array(anyEdit, { maxLength: 40 }), (edits) => {
      const deck = edited(EMPTY_DECK, edits);
      expect(fingerprint(read(writeDck(deck, cards).bytes))).toBe(fingerprint(deck));
    }),
  );
});

test('so do edits to a muddled file', () => {
  const anyRow = fc.tuple(
    anyCard.map(({ id }) => id),
    fc.integer({ min: -1, max: 6 }),
    fc.constantFrom('Site', 'FellowShip', 'Fellowship', 'Shadow', 'Spare'),
  );
  const anyFix = fc.record({ kind: fc.constantFrom('place-unplaced', 'discard-unplaced'), index: fc.nat(3) });
  fc.assert(
    fc.property(fc.array(anyRow), fc.array(fc.oneof(anyEdit, anyFix)), (rows, edits) => {
      const text = dck(...rows);
      expect(fingerprint(read(rewrite(text, ...edits)))).toBe(fingerprint(edited(read(text), edits)));
    }),
  );
});

test('new entries have SdA’s shape, order and habits', () => {
  const edits = [
    add('shadow', '7C53', 4),
    add('free-peoples', '9R+3'),
    add('site', '7U329'),
    add('site', '7U335'),
    add('ring', '7R2'),
    add('ring-bearer', '5U111'),
  ];
  const text = textOf(writeDck(edited(EMPTY_DECK, edits), cards).bytes);
  expect(text).toMatch(
    /^<\?xml version="1.0"\?>\n<Deck>\n {2}<DeckNotes \/>\n {2}<Cards>\n {4}<DeckCard>\n {6}<ID>5U111<\/ID>\n {6}<Quantity>/,
  );
  expect(fields(text, 'Name')).toEqual([
    '*Frodo, Master of the Precious (RB)',
    '*The One Ring, Such a Weight to Carry',
    '(-)Dunharrow Plateau',
    "(1)King's Tent",
    '*Durin III, Dwarven Lord',
    'Captured by the Ring',
  ]);
  expect(fields(text, 'CardType')).toEqual(['Site', 'Site', 'Companion', 'Event']);
});

test('an unchanged deck gives the very same bytes', () => {
  const bytes = Buffer.from(`\ufeff${dck(['1R89', 1, 'FellowShip'], ['1R89', 3, 'FellowShip'])}`, 'utf16le');
  const deck = edited(read(bytes), [add('shadow', '7C53'), { ...add('shadow', '7C53'), kind: 'remove' }]);
  expect(writeDck(deck, cards, bytes).bytes).toEqual(bytes);
});

test('what the user did not touch is saved as it was read', () => {
  const text = dck(
    ['1R89', 1, 'FellowShip', 'Waldläufer'],
    ['1c92', 1, 'Fellowship', 'Rüstung'],
    ['99R1', 2, 'Shadow', 'Tom'],
  )
    .replace('<Cards>', '<Owner id="7">Me</Owner><Cards><!-- tuned -->')
    .replace('</Name>', '</Name><Foil>yes</Foil>')
    .replaceAll('\n', '\r\n');
  const saved = rewrite(text, add('free-peoples', '1R89'));
  expect(['ID', 'Quantity', 'Side', 'Name', 'Foil'].map((name) => fields(saved, name))).toEqual([
    ['1R89', '1c92', '99R1'],
    ['2', '1', '2'],
    ['FellowShip', 'Fellowship', 'Shadow'],
    ['Waldläufer', 'Rüstung', 'Tom'],
    ['yes'],
  ]);
  expect(saved).toMatch(/<Owner id="7">Me<\/Owner>\r\n.*<!-- tuned -->/s);
});

test('repeated entries become one when their quantity is edited', () => {
  const text = dck(['1R89', 2, 'FellowShip'], ['1R89', 2, 'FellowShip']);
  expect(fields(rewrite(text, add('free-peoples', '1R89')), 'Quantity')).toEqual(['4']);
});

test('a newly chosen Ring-bearer is the one read, even with a rival left in the tray', () => {
  const text = dck(['1C290', 1, 'Frodo'], ['1R289', 1, 'Frodo']);
  expect(read(rewrite(text, add('ring-bearer', '2C102'))).entries).toMatchObject([{ id: '2C102' }]);
});

test('a card that the catalogue no longer has is still written', () => {
  const deck = { ...EMPTY_DECK, entries: [{ zone: 'shadow', id: 'V9R1', quantity: 2 }] };
  expect(read(writeDck(deck, cards).bytes).unplaced).toMatchObject([
    { id: 'V9R1', quantity: 2, section: 'Shadow' },
  ]);
});

test('writing names what the format cannot hold, and adds printings up under one id', () => {
  const edits = [
    add('map', 'V2_74'),
    add('free-peoples', '1R89T'),
    add('free-peoples', '1R89', 2),
    add('free-peoples', '1C5-PC'),
  ];
  const { bytes, problems } = writeDck(edited(EMPTY_DECK, edits), cards);
  expect(problems.map(({ message }) => /Map|1R89T|errata/.exec(message)[0])).toEqual([
    'Map',
    '1R89T',
    'errata',
  ]);
  expect(read(bytes).entries).toMatchObject([
    { id: '1R89', quantity: 3 },
    { id: '1C5', quantity: 1 },
  ]);
});
