import { zipSync } from 'fflate';
import { FEATURES } from '#main/features.ts';
import { loadParts } from '#main/core/context.ts';
import { Refusal } from '#main/core/refusal.ts';
import { unzip } from '#main/core/zip.ts';
import { parseRoute } from '#shared/calls/routes.ts';
import { parseLocale } from '#shared/core/locale.ts';
import { parseInteger, parseNumber } from '#shared/core/numbers.ts';
import { fixture, source, textOf } from '#test/support/files.ts';
import { gameXml, modulePlist } from '#test/support/samples.ts';

const formats = await loadParts(FEATURES, 'formats');

export default {
  'the recogniser': {
    samples: [
      fixture('rangers.dck'),
      gameXml(),
      modulePlist([]),
      'Count,Name,Foil\n1,Athelas,no\n',
      '2x Athelas\n',
    ],
    run: (bytes) => formats.map((format) => format.recognises(bytes)),
  },
  'a zip': {
    samples: [
      zipSync(
        { 'decks/a.dck': fixture('rangers.dck'), 'b.xml': Buffer.from(gameXml()) },
        { mtime: '2001-11-06' },
      ),
    ],
    run: async (bytes) => {
      try {
        return { problems: (await unzip(source(bytes), () => undefined)).problems };
      } catch (failure) {
        if (!(failure instanceof Refusal)) throw failure;
        return { value: null, problems: failure.problems };
      }
    },
  },
  'a number, a locale or a route': {
    samples: ['-4,0', '1 234.5', 'de-AT.UTF-8', 'decks/card/1R89%2B'],
    run: (bytes) => [parseNumber, parseInteger, parseLocale, parseRoute].map((parse) => parse(textOf(bytes))),
  },
};
