import { seededRandom } from '#shared/core/random.ts';
import { selectionsOf } from '#shared/randomizer/draw.ts';
import { dealFrom, planDraw } from '#shared/randomizer/plan.ts';
import { testOf } from '#shared/randomizer/rule.ts';
import { bundledGame, randomGame, request } from '../shared/randomizer/games.ts';
import { median, percentile, report } from './measure.ts';

const TWO_FRAMES_MS = 1000 / 30;
const TRIES = 2_000_000;

const GAMES = ['dominion', 'aeons-end', 'legendary', 'spirit-island', 'root', 'kingdom-builder', 'smash-up'];

const random = seededRandom(1);

/** The median of counting afresh and drawing once. */
function timeOurs(game, wanted) {
  const times = Array.from({ length: 41 }, () => {
    const began = performance.now();
    if (!selectionsOf(game, wanted).draw(random)) throw new Error('The rules allow no selection');
    return performance.now() - began;
  });
  return median(times);
}

/**
 * Plain rejection sampling, made fast: each card is tested once, and a try stops at the first broken rule. A tight
 * set is met too seldom to average, so this is the measured time of a try multiplied by the exact mean number of tries.
 */
function timeRejection(game, wanted) {
  const rules = wanted.requirements
    .flatMap((requirement) => requirement.rules)
    .map((rule) =>
      rule.map(({ filter, min, max }) => ({ min, max, hits: Uint8Array.from(game.cards, testOf(filter)) })),
    );
  const deck = game.cards.map((_, index) => index);
  const keeps = ({ min, max, hits }) => {
    let count = 0;
    for (let i = 0; i < wanted.size; i++) count += hits[deck[i]];
    return min <= count && count <= max;
  };
  const began = performance.now();
  let found = 0;
  for (let tries = 0; tries < TRIES; tries++) {
    for (let i = 0; i < wanted.size; i++) {
      const j = i + random.below(deck.length - i);
      [deck[i], deck[j]] = [deck[j], deck[i]];
    }
    if (rules.every((rule) => rule.some(keeps))) found++;
  }
  const msPerTry = (performance.now() - began) / TRIES;
  const [all, valid] = [{ ...wanted, requirements: [] }, wanted].map(
    (one) => selectionsOf(game, one).possible,
  );
  const meanTries = Number(all) / Number(valid);
  console.log(
    `  rejection: ${found} of ${TRIES} tries valid, where the count gives ${(TRIES / meanTries).toFixed(2)}`,
  );
  return msPerTry * meanTries;
}

/** Counts afresh and deals a whole set-up, with every box and the most players. */
function reportWhole(what, game, options) {
  const players = game.playbook.players.max;
  const owned = game.expansions.map(({ id }) => id);
  const times = Array.from({ length: 101 }, () => {
    const began = performance.now();
    const wanted = request(game, { owned, players, ...options });
    const dealer = { game, request: wanted, modes: {}, players, stale: new Set(), random };
    if (!dealFrom(planDraw(dealer, []), dealer).cards) throw new Error('The rules allow no set-up');
    return performance.now() - began;
  });
  report(`${what}, median`, median(times), 'two frames', TWO_FRAMES_MS, { atMost: 1 });
  report(`${what}, 95th percentile`, percentile(times, 0.95), 'two frames', TWO_FRAMES_MS, { atMost: 1 });
}

export default function () {
  for (const id of GAMES) reportWhole(id, bundledGame(id));
  const dominion = bundledGame('dominion');
  const switches = dominion.playbook.switches.map(({ id }) => id).filter((id) => id !== 'no-attacks');
  const locked = ['young-witch', 'ferryman', 'riverboat', 'black-market'];
  reportWhole('dominion with every switch and four cards that bring others', dominion, { switches, locked });
  reportWhole('Cornucopia alone', dominion, { owned: ['cornucopia-1e'] });

  const usual = request(dominion, { switches });
  report('count and draw, 498 piles, every switch', timeOurs(dominion, usual), 'two frames', TWO_FRAMES_MS, {
    atMost: 1,
  });
  console.log(
    `  rejection sampling on the same rules, with no count: ${timeRejection(dominion, usual).toFixed(3)} ms`,
  );

  const tight = request(dominion, { switches, rules: ['expansion=alchemy:3..', 'expansion=seaside-2e:4..'] });
  report(
    'the same with 3 from Alchemy and 4 from Seaside',
    timeOurs(dominion, tight),
    'rejection',
    timeRejection(dominion, tight),
    {
      atMost: 0.01,
    },
  );

  const rules = [
    'tag=red:1..',
    'tag=green:2..4',
    'tag=blue:..0 or price=2:1..',
    'price=3:1..3',
    'price=5:2..',
  ];
  const [small, large] = [500, 5000].map((cards) => {
    const game = randomGame(random, cards, cards / 25);
    return timeOurs(game, request(game, { rules }));
  });
  report('a game of 5,000 cards', large, 'one of 500', small, { atMost: 15 });
}
