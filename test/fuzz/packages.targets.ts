import { expect } from 'vitest';
import { boardsOf, otherFacts, placeMove, planFor } from '#shared/play/board/automatic.ts';
import { prepareScript, prepareStylesheet, stateXml } from '#shared/play/board/programs.ts';
import { parseKif } from '#shared/play/gdl/kif.ts';
import { formatTerm } from '#shared/play/gdl/term.ts';
import { sharedPaths } from '#shared/play/package/pictures.ts';
import { readPackage } from '#shared/play/package/read.ts';
import { addressIn, parseAddress, readOffers } from '#shared/play/package/repository.ts';
import { conformingPackage } from '#shared/play/package/write.ts';
import { source, textOf } from '#test/support/files.ts';
import { bundled, HANDS, repositoryAnswers } from '#test/support/packages.ts';

const RULES = source(HANDS).bytes;
const ANSWERS = repositoryAnswers();

function termsIn(bytes) {
  try {
    return parseKif(textOf(bytes)).map(({ term }) => formatTerm(term));
  } catch {
    return [];
  }
}

export default {
  'a package’s METADATA': {
    samples: [
      bundled('breakthrough', 'METADATA'),
      '{ // typed\n “Rulesheet”: "rules.kif", curator: [1, {a: 2}],\n}',
    ],
    run: (bytes) => {
      const files = new Map([
        ['METADATA', bytes],
        ['rules.kif', RULES],
        ['v1/rules.kif', RULES],
      ]);
      const reading = readPackage({ name: 'a', place: 'a', files });
      if (!reading.value) return reading;
      const again = readPackage({ name: 'a', place: 'a', files: conformingPackage(files, reading.value) });
      expect(again.value.map(({ title }) => title)).toEqual(reading.value.map(({ title }) => title));
      expect(again.problems.map(({ code }) => code)).not.toContain('unknown-field');
      return reading;
    },
  },
  'a repository’s list': {
    samples: [ANSWERS['/base/games/'], ANSWERS['/base/games/metadata']],
    run: (bytes) => {
      const reading = readOffers(source(bytes));
      for (const { name } of reading.value ?? [])
        expect(new URL(addressIn('https://a.invalid/games', name)).pathname).toMatch(/^\/games\/[^/]+$/);
      return reading;
    },
  },
  'an address, a stylesheet or a script': {
    samples: [
      'https://a.invalid/base/games/a/v1/',
      ANSWERS['/base/games/countUp/v1/count.xsl'],
      bundled('reversi', 'board.js'),
    ],
    run: (bytes) => [
      sharedPaths(new Map([['a.xsl', bytes]])),
      [parseAddress, prepareStylesheet, prepareScript].map((read) => read(textOf(bytes))),
    ],
  },
  'a position for the automatic board': {
    samples: [
      '(cell 1 a x) (cell 2 a b) (cell 1 b o) (cell 2 b b) (control (x 1)) open',
      '(m 1 c1 1 w) (m 2 c2 1 b) (m 1 c2 2 w) (m 2 c1 2 w)',
    ],
    run: (bytes) => {
      const facts = termsIn(bytes);
      const plan = planFor(facts);
      return [
        boardsOf(plan, facts),
        otherFacts(plan, facts),
        facts.map((fact) => placeMove(plan, fact)),
        stateXml(facts),
      ];
    },
  },
};
