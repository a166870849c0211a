import { expect } from 'vitest';
import { readCardList } from '#shared/cards/lotr/lists/read.ts';
import { plainGame } from '#shared/cards/plain-game.ts';
import { readDck, readDckAsSda } from '#shared/decks/dck/read.ts';
import { readDeckFile } from '#shared/decks/files/read.ts';
import { writeDeckFile } from '#shared/decks/files/write.ts';
import { CardSearch } from '#shared/cards/search/card-search.ts';
import { GEMP_LIST, LACKEY_LIST } from '#test/main/cards/card-samples.ts';
import { ARENA, COD, DEK, FORGE, O8D, XMAGE } from '#test/main/decks/deck-samples.ts';
import { fixture, source, textOf } from '#test/support/files.ts';
import { lotrCards } from '#test/support/samples.ts';

const cards = lotrCards();
const search = new CardSearch(cards);
const rangers = readDeckFile(source(fixture('rangers.dck')), cards).value;

/** What was read can be saved as a `.dck` that reads again. */
function deckTarget(file, ...samples) {
  const run = (bytes) => {
    const reading = readDeckFile(source(bytes, file), cards);
    const saved = reading.value && writeDeckFile(reading.value, 'dck', cards, bytes).bytes;
    if (saved) expect(readDck(source(saved), cards).value).not.toBeNull();
    return reading;
  };
  return { samples, run };
}

const otherGame = plainGame(
  { id: 'other', title: 'Other', sets: [{ id: 'DSK', name: 'Late Dusk' }] },
  ['Ember Fox', 'Mountain', 'Tug', 'Pippin'].map((name, n) => ({
    id: `c${n}`,
    name,
    set: 'DSK',
    number: String(n),
    fields: {},
  })),
);

/** What was read can be written in the same format. */
function otherGameTarget(target, ...samples) {
  const run = (bytes) => {
    const reading = readDeckFile(source(bytes, `a.${target}`), otherGame);
    if (reading.value) writeDeckFile(reading.value, target, otherGame);
    return reading;
  };
  return { samples, run };
}

const writtenAs = (target) => writeDeckFile(rangers, target, cards).bytes;

export default {
  'an SdA deck': deckTarget('a.dck', fixture('rangers.dck')),
  'a deck as SdA reads it': {
    samples: [fixture('rangers.dck')],
    run: (bytes) => readDckAsSda(source(bytes), cards),
  },
  'a Lackey deck': deckTarget('a.dek', writtenAs('dek')),
  'a deck list': deckTarget('a.txt', writtenAs('text'), writtenAs('gemp'), 'Athelas x2\n3 Legolas (1R50)\n'),
  'a list of another game': otherGameTarget('arena', ARENA, FORGE, XMAGE),
  'a Lackey deck of another game': otherGameTarget('dek', DEK),
  'a Cockatrice deck': otherGameTarget('cod', COD),
  'an OCTGN deck': otherGameTarget('o8d', O8D),
  'a deck table': deckTarget('a.csv', writtenAs('csv')),
  'a deck from Gemp': deckTarget(
    'a.txt',
    '1_290|1_1T*|1_320|1_94,51_5,1_94*,1_366|102_74',
    '<html><body><h1>Sam</h1><b>Ring-bearer:</b> <span class="tooltip">Frodo, Son of Drogo<span><img src="a.jpg"></span></span><br/></body></html>',
  ),
  'a card list': { samples: [LACKEY_LIST, GEMP_LIST], run: (bytes) => readCardList(source(bytes), cards) },
  'a card search': {
    samples: [
      'culture:gondor cost<=3 -keyword:ranger set:1-3 format:movie owned',
      '(aragron or "hobbit sword") sort:cost',
    ],
    run: (bytes) => search.find(textOf(bytes)),
  },
};
