import { execFileSync } from 'node:child_process';
import path from 'node:path';
import MiniSearch from 'minisearch';
import { fold, foldWords } from '#shared/core/fold.ts';
import { sample, seededRandom } from '#shared/core/random.ts';
import { fullName } from '#shared/cards/card.ts';
import { CardSearch } from '#shared/cards/search/card-search.ts';
import { appEnv, launch } from '../e2e/driver.ts';
import { lackeyList } from '../main/cards/card-samples.ts';
import { fixture, PROJECT_DIR, scratchDir, writeFiles } from '../support/files.ts';
import { lotrCards } from '../support/samples.ts';
import { median, percentile, report } from './measure.ts';

const ROUNDS = 7;
const FRAME_MS = 1000 / 60;
const TYPED = [
  'aragorn ranger of the north',
  'uruk',
  'sword',
  'the witch-king',
  'culture:gondor type:companion cost<=3 -keyword:ranger',
  'galadrial',
  'race:elf OR race:dwarf',
  'orc s',
  'elven bow',
];

export default async function () {
  const cards = lotrCards();
  compareWithMiniSearch(cards);
  await timeKeystrokes(cards);
}

/** Both match every word by its beginning, in the same fields, and rank what they find. */
function compareWithMiniSearch(cards) {
  const ours = new CardSearch(cards);
  const theirs = new MiniSearch({
    fields: ['name', 'facts'],
    tokenize: (text) => text.split(' '),
    processTerm: (term) => term,
    searchOptions: { prefix: true, combineWith: 'AND', tokenize: foldWords, boost: { name: 2 } },
  });
  theirs.addAll(
    cards.printings.map((card) => ({
      id: card.id,
      name: fold(fullName(card)),
      facts: fold([card.id, card.culture, card.type, card.race, card.itemClass, ...card.keywords].join(' ')),
    })),
  );

  const names = sample(seededRandom(1), cards.printings, 200).map((card) => fold(fullName(card)));
  const kinds = {
    'whole names': names,
    'first words': names.map((name) => name.split(' ')[0]),
    'the first three letters': names.map((name) => name.slice(0, 3)),
  };
  for (const [kind, queries] of Object.entries(kinds)) {
    const ids = (found) =>
      found
        .map(({ id }) => id)
        .sort()
        .join();
    const differing = queries.find((query) => ids(ours.find(query).cards) !== ids(theirs.search(query)));
    if (differing) throw new Error(`The two searches disagree on “${differing}”`);
    const time = (find) => {
      const began = performance.now();
      for (const query of queries) find(query);
      return performance.now() - began;
    };
    const rounds = Array.from({ length: ROUNDS }, () => [
      time((query) => ours.find(query)),
      time((query) => theirs.search(query)),
    ]);
    const [own, peer] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
    report(`${queries.length} searches for ${kind}`, own, 'MiniSearch', peer, { atMost: 1 });
  }
}

/** Nine more copies of the catalogue, as new sets in a card list, with 25 words of made-up text on every card. */
function ninefoldList({ printings }) {
  const random = seededRandom(2);
  const words = printings.flatMap((card) => foldWords(fullName(card)));
  const text = () => Array.from({ length: 25 }, () => words[random.below(words.length)]).join(' ');
  const copies = Array.from({ length: 9 }, (_, copy) =>
    printings.map((card, number) => ({
      Name: fullName(card),
      Imagefile: `LOTR${21 + copy}${number + 1}`,
      Side: card.side,
      Culture: card.culture,
      Type: `${card.type} - ${card.race}`.replace(/ - $/, ''),
      Twilight: card.twilight,
      Strength: card.strength,
      Rarity: 'C',
    })),
  );
  const known = printings
    .filter(({ lackeyId }) => lackeyId)
    .map(({ title, lackeyId }) => ({ Name: title, Imagefile: lackeyId }));
  return lackeyList([...known, ...copies.flat()].map((row) => ({ ...row, Text: text() })));
}

async function timeKeystrokes(cards) {
  const dir = scratchDir((remove) => process.on('exit', remove));
  const dataDir = path.join(dir, 'library');
  const [deckFile, list] = writeFiles(dir, {
    'Rangers.dck': fixture('rangers.dck'),
    'More.txt': ninefoldList(cards),
  });
  execFileSync(process.execPath, [path.join(PROJECT_DIR, 'out/main/cli.cjs'), 'import', list], {
    env: { ...appEnv(dataDir), ELECTRON_RUN_AS_NODE: '1' },
  });

  const app = await launch({ dataDir, files: [deckFile] });
  try {
    const page = await app.window('Rangers');
    await app.resize(page, 1280, 800);
    await page.getByText('37,200 printings').waitFor();
    await page.getByRole('region', { name: 'Selected card' }).locator('.text').waitFor();
    await page.getByRole('searchbox').fill('a');
    await page.evaluate(watchKeys);
    for (const view of ['list', 'grid']) {
      if (view === 'grid') await page.getByRole('button', { name: 'Show as a grid' }).click();
      const times = [];
      for (const query of TYPED) {
        await page.getByRole('searchbox').fill('');
        for (const key of query) {
          // A quick typist's pause, which lets the window come to rest as it would.
          await page.waitForTimeout(60);
          await page.keyboard.press(key);
          times.push(await page.evaluate(() => window.painted));
        }
      }
      const what = `keystroke to painted ${view}, 37,200 printings, 95th percentile of ${times.length}`;
      report(what, percentile(times, 0.95), 'a frame', FRAME_MS, { atMost: 2 });
    }
  } finally {
    await app.quit();
  }
}

/** From the key event's own time stamp until the frame that follows its handling has been painted. */
function watchKeys() {
  let pressedAt;
  addEventListener('keydown', (event) => (pressedAt = event.timeStamp), true);
  addEventListener('input', () => {
    window.painted = new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - pressedAt);
        port2.postMessage(null);
      }),
    );
  });
}
