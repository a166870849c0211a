import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { cardFinder } from '#shared/randomizer/card-names.ts';
import { readPastedCards } from '#shared/randomizer/edit/paste.ts';
import { assembleGame } from '#shared/randomizer/game.ts';
import { readKingdomLink } from '#shared/randomizer/kingdom-creator.ts';
import { readKingdoms } from '#shared/randomizer/kingdom-file.ts';
import { readGameFile } from '#shared/randomizer/read.ts';
import { faultIn, parseRule } from '#shared/randomizer/rule.ts';
import { readCardList } from '#shared/randomizer/setup/card-list.ts';
import { formatCode, parseCode } from '#shared/randomizer/setup/code.ts';
import { setupFromNames } from '#shared/randomizer/setup/named-cards.ts';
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

const find = cardFinder(game.cards);
const layOut = (names) => setupFromNames(game, find, names ?? [], 2);

export default {
  'a game file': {
    samples: [...samples, fs.readFileSync(path.join(PROJECT_DIR, 'data/games/root/en/__game.xml'))],
    run: (bytes) => {
      const reading = readGameFile(source(bytes));
      if (reading.value) expect(readGameFile(source(writeGameFile(reading.value))).value).not.toBeNull();
      return reading;
    },
  },
  'a rule': {
    samples: ['tag=attack:..0 or tag=reaction:1..', 'price=2,3 and type!=Victory:2..4', 'sum kind=main:17..'],
    run: (bytes) => faultIn(textOf(bytes), parseRule),
  },
  'a set-up code': {
    samples: [code, `Dominion\nCode: ${code}\n`],
    run: (bytes) => parseCode(game, textOf(bytes)),
  },
  'a list of card names': {
    samples: ['1. Golem\n2. Herbalist (Alchemy), and Vineyard\nBane: Apothecary\nColonies\n'],
    run: (bytes) => layOut(readCardList(textOf(bytes), find)),
  },
  'a link to a kingdom': {
    samples: ['https://www.dominionrandomizer.com/?supply=golem%2Cvineyard&traits=cheap(golem)&colonies=1'],
    run: (bytes) => layOut(readKingdomLink(textOf(bytes))),
  },
  'a file of kingdoms': {
    samples: [
      'kingdoms:\n  - name: Brew\n    supply: &a\n      - alchemy_golem\n    traits: [a_cheap->a_golem]\n' +
        '    bane: alchemy_herbalist\n    metadata:\n      colonies: true\n  - { name: Twin, supply: *a }\n',
    ],
    run: (bytes) => {
      const reading = readKingdoms(source(bytes));
      for (const { cards } of reading.value ?? []) layOut(cards);
      return reading;
    },
  },
  'pasted cards': {
    samples: ['Title\tPrice\tTypes\nApple\t3+\tFruit, Red\n', 'Apple, 3\nPear, 4\n'],
    run: (bytes) => readPastedCards(textOf(bytes), 'en'),
  },
};
