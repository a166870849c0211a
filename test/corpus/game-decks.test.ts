// The decks and packs that come with real card games.
import path from 'node:path';
import { expect, test } from 'vitest';
import { loadCardGame } from '#main/cards/games.ts';
import { openPacks, packsOf } from '#main/decks/builder/packs.ts';
import { sum } from '#shared/core/numbers.ts';
import { seededRandom } from '#shared/core/random.ts';
import { copiesIn } from '#shared/decks/deck.ts';
import { readDeckFile } from '#shared/decks/files/read.ts';
import { writeDeckFile } from '#shared/decks/files/write.ts';
import { source } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { corpusFiles } from './corpus.ts';

const FOLDERS = ['card-games/lackey', 'card-games/octgn'].flatMap(corpusFiles);

/** Counted without our readers. */
function copiesInFile({ fileName, text }) {
  if (fileName.endsWith('.dek')) return text.match(/<card>/g).length;
  return sum([...text.matchAll(/(?:^|qty=")(\d+)/gm)].map(([, count]) => Number(count)));
}

test.each([
  ['babylon5', 4, [], { Premier: 8, Shadows: 12 }],
  ['lorcana', 3, [], { 'The First Chapter - Booster 1': 12 }],
  ['potter', 2, [], { 'Base Set Booster': 9, '100 Lessons': 100 }],
  [
    'startrek2e',
    24,
    ['Eliminate Sphere Network'],
    { 'Boosterpack - Energize': 11, 'Second Edition TNG Starter': 63 },
  ],
  ['star-realms', 1, [], {}],
])(
  '%s has every copy of its decks placed and written back, and its packs full',
  async (name, decks, notPlaced, packs) => {
    const library = await openLibrary();
    const [{ id }] = (await library.import(FOLDERS.find((folder) => path.basename(folder) === name)))
      .imported;
    const game = loadCardGame(library.context.store, id);
    const { starters } = game.definition;
    expect(starters).toHaveLength(decks);

    const unplaced = [];
    for (const starter of starters) {
      const { value } = readDeckFile(source(starter.text, starter.fileName), game);
      expect(copiesIn([...value.deck.entries, ...value.deck.unplaced]), starter.name).toBe(
        copiesInFile(starter),
      );
      unplaced.push(...value.deck.unplaced.map(({ text }) => text));
      const placed = { ...value, deck: { ...value.deck, unplaced: [] } };
      for (const target of ['text', 'csv', name === 'star-realms' ? 'o8d' : 'dek'])
        expect(writeDeckFile(placed, target, game).problems).toEqual([]);
    }
    expect(unplaced).toEqual(notPlaced);

    expect(packsOf(game).length > 0).toBe(Object.keys(packs).length > 0);
    for (const [title, size] of Object.entries(packs))
      expect(openPacks(game, title, 1, seededRandom(1))[0]).toHaveLength(size);
  },
);
