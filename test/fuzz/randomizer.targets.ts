import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { readPastedCards } from '#shared/randomizer/edit/paste.ts';
import { assembleGame } from '#shared/randomizer/game.ts';
import { readGameFile } from '#shared/randomizer/read.ts';
import { faultIn, parseRule } from '#shared/randomizer/rule.ts';
import { formatCode, parseCode } from '#shared/randomizer/setup/code.ts';
import { writeGameFile } from '#shared/randomizer/write.ts';
import { PROJECT_DIR, source, textOf } from '#test/support/files.ts';

const samples = ['__game.xml', 'alchemy.xml'].map((name) =>
  fs.readFileSync(path.join(PROJECT_DIR, 'data/games/dominion/en', name)),
);
const game = assembleGame(
  samples.map((bytes) => readGameFile(source(bytes)).value),
  'en',
);
const code = formatCode(game, {
  cards: game.cards.slice(0, 10).map(({ id }) => id),
  extras: [],
  players: 2,
  first: 1,
});

export default {
  'a game file': {
    samples,
    run: (bytes) => {
      const reading = readGameFile(source(bytes));
      if (reading.value) expect(readGameFile(source(writeGameFile(reading.value))).value).not.toBeNull();
      return reading;
    },
  },
  'a rule': {
    samples: ['tag=attack:..0 or tag=reaction:1..', 'price=2,3 and type!=Victory:2..4'],
    run: (bytes) => faultIn(textOf(bytes), parseRule),
  },
  'a set-up code': {
    samples: [code, `Dominion\nCode: ${code}\n`],
    run: (bytes) => parseCode(game, textOf(bytes)),
  },
  'pasted cards': {
    samples: ['Title\tPrice\tTypes\nApple\t3+\tFruit, Red\n', 'Apple, 3\nPear, 4\n'],
    run: (bytes) => readPastedCards(textOf(bytes), 'en'),
  },
};
