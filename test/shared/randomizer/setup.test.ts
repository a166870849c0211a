import { describe, expect, test } from 'vitest';
import { sample, seededRandom } from '#shared/core/random.ts';
import { selectionsOf } from '#shared/randomizer/draw.ts';
import { findCard } from '#shared/randomizer/game.ts';
import { formatCode, parseCode } from '#shared/randomizer/setup/code.ts';
import { dealSetup, redeal, reseat, swapCard, swapExtra } from '#shared/randomizer/setup/deal.ts';
import { showSetup } from '#shared/randomizer/setup/shown.ts';
import { bundledGame, request } from './games.ts';

const dominion = bundledGame('dominion');
const card = (id) => findCard(dominion, id);
const random = seededRandom(4);
const PLAIN = 'cellar chapel moat village workshop smithy market mine festival library'.split(' ');
const LANDSCAPES = ['event', 'landmark', 'project', 'way', 'trait'];

function dealerFor({ players = 2, modes = { landscapes: '0' }, ...options } = {}, game = dominion) {
  return { game, request: request(game, options), modes, players, stale: new Set(), random };
}

const dealWith = (dealer, cards) => dealSetup(dealer, () => [cards]);

/** Ten plain piles, the first of them swapped for `ids`. Those that are no piles are locked. */
function deal(ids, options = {}) {
  const piles = ids.filter((id) => card(id).kind === 'main');
  return dealWith(dealerFor({ locked: ids, ...options }), [...piles, ...PLAIN.slice(piles.length)].map(card));
}

const many = (count, make) => Array.from({ length: count }, make);
const dealt = (setup, step) => setup.extras.filter((extra) => extra.step === step).map(({ id }) => id);
const checklist = (setup) =>
  Object.fromEntries(showSetup(dominion, setup, []).checklist.map(({ id, count }) => [id, count]));
const share = (setups, has) => setups.filter(has).length / setups.length;
const allBut = (...ids) => dominion.cards.map(({ id }) => id).filter((id) => !ids.includes(id));

/** Dominion's set-up rules, written out apart from the playbook. Returns the names of those that are broken. */
function brokenRules(setup) {
  const of = (step) => dealt(setup, step).map(card);
  const supply = [...setup.cards.map(card), ...of('bane'), ...of('approaching-army')];
  const piles = [...supply, ...['ferryman', 'riverboat', 'mouse', 'black-market'].flatMap(of)];
  const landscapes = of('landscapes');
  const inUse = [...piles, ...landscapes, ...of('ally'), ...of('prophecy')];
  const items = checklist(setup);
  const has = (id) => inUse.some((other) => other.id === id);
  const is =
    (type) =>
    ({ types }) =>
      types.includes(type);
  const costs =
    (pattern) =>
    ({ price }) =>
      new RegExp(`^${pattern}[+*]?$`).test(price);
  const instant = (pile) => is('Action')(pile) && !is('Duration')(pile);
  const one = (step, isCalledFor, ...tests) =>
    of(step).length === Number(isCalledFor) && tests.every((fits) => of(step).every(fits));
  const traits = setup.extras.filter(({ step }) => step === 'trait-pile');
  const looter = piles.some(is('Looter'));
  const tested = (step, box) =>
    dealt(setup, step).length ===
    Number(card(setup.tested[step]).expansions.some((id) => id.startsWith(box)));

  const rules = {
    tenPiles: setup.cards.length === 10 && piles.every(({ kind }) => kind === 'main'),
    noRepeats: new Set(inUse).size === inUse.length,
    landscapes: landscapes.length <= 2 && landscapes.every(({ kind }) => LANDSCAPES.includes(kind)),
    oneWay: landscapes.filter(is('Way')).length <= 1,
    bane: one('bane', has('young-witch'), costs('[23]')),
    ferryman: one('ferryman', has('ferryman'), costs('[34]')),
    riverboat: one('riverboat', has('riverboat'), costs('5'), instant),
    mouse: one('mouse', has('way-of-the-mouse'), costs('[23]'), instant),
    army: one('approaching-army', has('approaching-army'), is('Attack')),
    ally: one('ally', piles.some(is('Liaison')) || has('wizards'), is('Ally')),
    prophecy: one('prophecy', piles.some(is('Omen')), is('Prophecy')),
    obelisk:
      dealt(setup, 'obelisk').length === Number(has('obelisk')) &&
      dealt(setup, 'obelisk').every((id) =>
        id === 'ruins' ? looter : supply.filter(is('Action')).includes(card(id)),
      ),
    traits:
      traits.map(({ by }) => by).join() ===
        landscapes
          .filter(is('Trait'))
          .map(({ id }) => id)
          .join() &&
      new Set(of('trait-pile')).size === traits.length &&
      of('trait-pile').every((pile) => supply.includes(pile) && (is('Action')(pile) || is('Treasure')(pile))),
    blackMarket: has('black-market') === of('black-market').length > 0,
    colonies: tested('colonies', 'prosperity'),
    shelters: tested('shelters', 'dark-ages') && setup.tested.shelters !== setup.tested.colonies,
    potions: 'potion' in items === piles.some(({ price }) => price.endsWith('P')),
    ruins: 'ruins' in items === looter,
    boons: 'boons' in items === piles.some(is('Fate')),
    hexes: 'hexes' in items === piles.some(is('Doom')),
    firstPlayer: setup.first >= 1 && setup.first <= setup.players,
  };
  return Object.keys(rules).filter((name) => !rules[name]);
}

test('10,000 draws from all sets break no rule, nor do replacements in them', { timeout: 240_000 }, () => {
  const dealer = dealerFor({ modes: {}, players: 3 });
  const selections = selectionsOf(dominion, dealer.request);
  const seen = new Set();
  const broken = [];
  for (let n = 0; n < 10_000; n++) {
    let setup = dealWith(dealer, selections.draw(random));
    broken.push(...brokenRules(setup));
    for (const { step } of setup.extras) seen.add(step);
    if (n % 4 > 0) continue;
    // Half of the time, the new card is one that was in use as an extra.
    const [extra] = sample(random, setup.extras, Math.min(1, setup.extras.length));
    const others = dominion.cards.filter(({ id }) => !setup.cards.includes(id));
    const next =
      others.find(({ id }) => n % 8 === 0 && id === extra?.id) ?? others[random.below(others.length)];
    if (extra && n % 8 > 0) setup = swapExtra(dealer, setup, extra) ?? setup;
    broken.push(...brokenRules(swapCard(dealer, setup, setup.cards[random.below(10)], next)));
  }
  expect(broken).toEqual([]);
  expect(seen).toEqual(
    new Set(dominion.playbook.steps.filter(({ kind }) => kind !== 'item').map(({ id }) => id)),
  );
});

describe('landscapes', () => {
  test('turn up as often as when shuffled in with the piles', () => {
    // Adventures has 30 piles and 20 events. None turns up if the first ten cards are all piles.
    const setups = many(4000, () => deal([], { owned: ['adventures'], modes: {} }));
    const noneBy = (piles, cards) => many(10, (_, n) => (piles - n) / (cards - n)).reduce((a, b) => a * b);
    const justOne = 10 * noneBy(30, 50) * (20 / 40);
    expect(share(setups, (setup) => dealt(setup, 'landscapes').length === 1)).toBeCloseTo(justOne, 2);
    expect(share(setups, (setup) => dealt(setup, 'landscapes').length === 2)).toBeCloseTo(
      1 - noneBy(30, 50) - justOne,
      1,
    );
  });

  test.each([0, 1, 2])('can be always %i, with at most one Way', (count) => {
    for (const setup of many(50, () =>
      deal([], { owned: ['menagerie'], modes: { landscapes: String(count) } }),
    )) {
      expect(dealt(setup, 'landscapes')).toHaveLength(count);
      expect(brokenRules(setup)).toEqual([]);
    }
  });
});

test.each([
  ['bane', ['young-witch'], ['hamlet', 'masterpiece', 'tunnel'], ['bridge', 'apothecary', 'poor-house']],
  ['ferryman', ['ferryman'], ['bridge', 'tunnel'], ['hamlet', 'engineer', 'familiar', 'witch']],
  ['riverboat', ['riverboat'], ['witch'], ['wharf', 'duke', 'bridge', 'mountain-shrine']],
  ['mouse', ['way-of-the-mouse'], ['hamlet', 'steward'], ['lighthouse', 'tunnel', 'bridge']],
  ['approaching-army', ['poet', 'approaching-army', 'witch'], ['militia', 'idol'], ['bridge']],
])('the %s is one unused card that fits', (step, causes, fit, unfit) => {
  const setups = many(40, () => deal(causes, { banned: allBut(...fit, ...unfit, ...PLAIN.slice(3)) }));
  expect(new Set(setups.map((setup) => dealt(setup, step).join()))).toEqual(new Set(fit));
});

test('an extra with no candidate gives a warning', () => {
  const setup = deal(['young-witch'], { banned: allBut() });
  expect(showSetup(dominion, setup, []).warnings).toEqual([
    expect.stringMatching(/“Bane”, which Young Witch calls for/),
  ]);
});

test('extras chain, and the whole chain leaves with the card that began it', () => {
  const options = { banned: allBut('ferryman', 'young-witch', 'importer') };
  const setup = deal(['riverboat'], options);
  const chain = [
    'riverboat ferryman',
    'ferryman young-witch',
    'young-witch importer',
    expect.stringMatching(/^importer /),
  ];
  for (const again of [setup, ...many(20, () => deal(['riverboat'], options))]) {
    const links = again.extras.map(({ by, id }) => `${by} ${id}`);
    if (links.includes('ferryman young-witch')) expect(links).toEqual(chain);
    expect(swapCard(dealerFor(options), again, 'riverboat', card('bridge')).extras).toEqual([]);
    expect(swapCard(dealerFor(options), again, 'library', card('bridge')).extras).toEqual(again.extras);
  }
});

test('a pick gives up the only card that a later one can use', () => {
  for (const setup of many(20, () =>
    deal(['young-witch', 'ferryman'], { banned: allBut('hamlet', 'steward') }),
  )) {
    expect([dealt(setup, 'bane'), dealt(setup, 'ferryman')]).toEqual([['hamlet'], ['steward']]);
  }
});

test('Obelisk marks an Action pile of the supply, which may be Ruins or the Bane', () => {
  const banned = allBut('hamlet');
  const marked = many(
    200,
    () => dealt(deal(['obelisk', 'cultist', 'young-witch', 'gardens'], { banned }), 'obelisk')[0],
  );
  expect(new Set(marked)).toEqual(new Set(['cultist', 'young-witch', 'ruins', 'hamlet', ...PLAIN.slice(3)]));
});

test('Traits go on different Action or Treasure piles', () => {
  const setups = many(150, () => deal(['cheap', 'rich', 'gardens', 'bank']));
  expect(setups.flatMap(brokenRules)).toEqual([]);
  expect(new Set(setups.flatMap((setup) => dealt(setup, 'trait-pile')))).toEqual(
    new Set(['bank', ...PLAIN.slice(2)]),
  );
});

test('Liaisons bring one Ally outside the landscape limit, which stays until the last of them leaves', () => {
  const setup = deal(['wizards', 'bauble'], { modes: { landscapes: '2' }, owned: ['allies', 'adventures'] });
  expect([dealt(setup, 'ally').length, dealt(setup, 'landscapes').length]).toEqual([1, 2]);
  const oneLeft = swapCard(dealerFor(), setup, 'wizards', card('bridge'));
  expect(dealt(oneLeft, 'ally')).toEqual(dealt(setup, 'ally'));
  expect(dealt(swapCard(dealerFor(), oneLeft, 'bauble', card('witch')), 'ally')).toEqual([]);
});

test('Omens bring one Prophecy', () => {
  expect(dealt(deal(['poet', 'kitsune']), 'prophecy').map((id) => card(id).kind)).toEqual(['prophecy']);
});

test('the Black Market has unused cards, whose own set-up applies', () => {
  expect(dealt(deal(['black-market']), 'black-market')).toHaveLength(15);
  const setup = deal(['black-market'], { banned: allBut('familiar', 'young-witch', 'hamlet', 'library') });
  expect([dealt(setup, 'black-market').sort(), dealt(setup, 'bane')]).toEqual([
    ['familiar', 'young-witch'],
    ['hamlet'],
  ]);
  expect(checklist(setup).potion).toBe(16);
});

describe('Colonies and Shelters', () => {
  const piles = ['bank', 'city', 'peddler', 'rats', 'sage'];

  test('have 10% for each pile of their box, and are tested on different piles', () => {
    const setups = many(4000, () => deal(piles));
    const has =
      (...steps) =>
      (setup) =>
        steps.every((step) => dealt(setup, step).length > 0);
    expect(Math.abs(share(setups, has('colonies')) - 0.3)).toBeLessThan(0.025);
    expect(Math.abs(share(setups, has('shelters')) - 0.2)).toBeLessThan(0.025);
    expect(setups.flatMap(brokenRules)).toEqual([]);
  });

  test('can be always or never', () => {
    const change = (setup, modes) =>
      Object.keys(modes).reduce((next, id) => redeal(dealerFor({ modes }), next, id), setup);
    const always = change(deal([]), { colonies: 'always', shelters: 'always' });
    expect(checklist(always)).toMatchObject({
      'colony-pile': 8,
      'platinum-pile': 12,
      'start-shelters': null,
    });
    expect(checklist(always)).not.toHaveProperty('start-estates');
    expect(
      many(50, () => change(deal(piles), { colonies: 'never', shelters: 'never' }).extras).flat(),
    ).toEqual([]);
  });
});

test.each([
  ['cellar', 'provinces', [8, 12, 12, 15, 18]],
  ['cellar', 'curses', [10, 20, 30, 40, 50]],
  ['gardens', 'victory-piles', [8, 12, 12, 12, 12]],
  ['poet', 'sun-tokens', [5, 8, 10, 12, 13]],
  ['golem', 'potion', [16, 16, 16, 16, 16]],
  ['marauder', 'ruins', [10, 20, 30, 40, 50]],
  ['arena', 'landmark-tokens', [12, 18, 24, 30, 36]],
  ['joust', 'rewards', [1, 2, 2, 2, 2]],
  ['druid', 'three-boons', [3, 3, 3, 3, 3]],
])('with %s, the %s for 2 to 6 players are %j', (id, item, counts) => {
  expect([2, 3, 4, 5, 6].map((players) => checklist(deal([id], { players }))[item])).toEqual(counts);
});

test.each([
  ['bauble', ['favor']],
  ['importer', ['five-favors']],
  ['pooka', ['heirloom:cursed-gold']],
  ['bard', ['boons', 'will-o-wisp']],
  ['skulk', ['hexes']],
  ['pickaxe', ['loot']],
  ['looting', ['loot']],
  ['ride', ['horses']],
  ['monument', ['victory-tokens']],
  ['arena', ['victory-tokens', 'landmark-tokens']],
  ['aqueduct', ['victory-tokens', 'aqueduct-tokens']],
  ['tax', ['debt', 'tax-debt']],
  ['baker', ['coffers', 'start-coffers']],
  ['gladiator-fortune', ['debt', 'sorted-piles']],
  ['embargo', ['embargo-tokens']],
  ['trade-route', ['trade-route-mat']],
  ['pirate-ship', ['pirate-ship-mat']],
  ['native-village', ['native-village-mat']],
  ['island', ['victory-piles', 'island-mat']],
  ['ranger', ['journey-token']],
  ['peasant', ['peasant-line', 'tavern-mat', 'card-token', 'action-token', 'buy-token', 'coin-token']],
  ['joust', ['rewards', 'coffers']],
])('%s adds just %j to the checklist', (id, items) => {
  const usual = checklist(deal([]));
  expect(Object.keys(checklist(deal([id]))).filter((item) => !(item in usual))).toEqual(items);
});

test('the playbook answers every need that a card has', () => {
  const needs = new Set([...dominion.cards, ...dominion.extras].flatMap((other) => other.needs));
  expect(
    [...needs].filter((need) => !dominion.playbook.steps.some(({ when }) => when === `needs=${need}`)),
  ).toEqual([]);
});

test('Aeon’s End has a nemesis and a mage for each player, who stay when another joins', () => {
  const game = bundledGame('aeons-end');
  const dealer = dealerFor({ owned: ['WE'] }, game);
  const two = dealWith(dealer, selectionsOf(game, dealer.request).draw(random));
  const four = reseat({ ...dealer, players: 4 }, two);
  expect(dealt(four, 'mage').slice(0, 2)).toEqual(dealt(two, 'mage'));
  expect([new Set(dealt(four, 'mage')).size, dealt(four, 'nemesis').length]).toEqual([4, 1]);
});

describe('a code', () => {
  const dealer = dealerFor({ modes: {}, players: 5 });
  const selections = selectionsOf(dominion, dealer.request);
  const setups = [
    deal(['black-market', 'obelisk']),
    ...many(200, () => dealWith(dealer, selections.draw(random))),
  ];

  test('gives the same set-up in another language', () => {
    const french = bundledGame('dominion', 'fr');
    for (const { cards, extras, players, first, ...rest } of setups) {
      const code = formatCode(dominion, { cards, extras, players, first, ...rest });
      expect(parseCode(french, code)).toMatchObject({ cards: cards.toSorted(), extras, players, first });
    }
  });

  test('is short, forgives how it is typed, and notices a wrong letter or other data', () => {
    const code = formatCode(dominion, deal([]));
    expect(code.length).toBeLessThan(32);
    const typed = code.toLowerCase().replaceAll('0', 'o').replaceAll('1', 'l').replaceAll('-', ' ');
    expect(parseCode(dominion, `Dominion\nCode: ${typed}\n`).cards).toEqual(PLAIN.toSorted());
    const slips = [...code].map(
      (letter, at) => code.slice(0, at) + (letter === 'X' ? 'Y' : 'X') + code.slice(at + 1),
    );
    expect([...slips, '', code.slice(1), '???'].filter((slip) => parseCode(dominion, slip))).toEqual([]);
    expect(parseCode({ ...dominion, cards: dominion.cards.slice(1) }, code)).toBeNull();
  });
});
