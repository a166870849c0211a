// A worked game for each module. An example from a rulebook is marked as published; the others are our own.
import { describe, expect, test } from 'vitest';
import { load, play, playWith } from './module-files.ts';

const totals = (scores) => scores.map(({ total }) => total);
const places = (scores) => scores.map(({ place }) => place);

test.each([
  ['azul', [], 'Track points=54; Complete rows=2; Complete columns=1; Complete colours=1', 54 + 4 + 7 + 10],
  [
    'carcassonne',
    ['Farmers'],
    'Track points=61; Road tiles=3; City tiles=5; Coats of arms=2; Monasteries and tiles around them=4; Farmer points=12',
    87,
  ],
  [
    '7-wonders-duel',
    [],
    'Blue card points=21; Green card points=6; Yellow card points=3; Guild points=8; Wonder points=12; Progress token points=7; Coins=14; Military points=5',
    66,
  ],
  [
    'kingdomino',
    ['Middle Kingdom', 'Harmony'],
    'Wheat fields=5*2+1*0; Forests=7*3; Mines=2*4; Castle in the centre=Yes; No domino discarded=Yes',
    10 + 21 + 8 + 10 + 5,
  ],
  // Published.
  [
    'everdell',
    [],
    'Card points=22; Point tokens=14; Prosperity bonus points=3+2+5; Journey points=4; Event points=6+3+3',
    62,
  ],
  // Published, all three.
  ['ark-nova', ['Target number scoring'], 'Appeal=54; Conservation=22', -4],
  ['ark-nova', ['Target number scoring'], 'Appeal=64; Conservation=23', 9],
  ['ark-nova', ['Target number scoring'], 'Appeal=64; Conservation=20', 0],
  ['ark-nova', [], 'Appeal=64; Conservation=23', 109],
  ['ark-nova', [], 'Appeal=40; Conservation=9', 44],
  ['viticulture', [], 'Victory points=23; Lira=9', 23],
  ['viticulture', [], 'Victory points=-7', -5],
  [
    'concordia',
    [],
    'Sestertii and value of goods=38; Houses outside brick cities=9; Jupiter cards=4; Provinces with a house=7; Saturnus cards=3; Kinds of goods produced=4; Mercurius cards=2; Colonists on the board=5; Mars cards=2; Specialist points=3*3; Concordia card=Yes',
    3 + 36 + 21 + 16 + 20 + 9 + 7,
  ],
  [
    'great-western-trail',
    [],
    'Dollars=13; Building points=9; City points=-3; Station points=7; Hazard points=6; Cattle points=24; Objective points=8-2; Station master points=6; Workers in fifth and sixth spaces=2; Three-point disc space cleared=Yes; Job market token=Yes',
    2 + 9 - 3 + 7 + 6 + 24 + 6 + 6 + 8 + 3 + 2,
  ],
  [
    'lost-ruins-of-arnak',
    [],
    'Research points=27; Temple tile points=8; Idols=3; Empty idol slot points=7; Guardians=2; Item and artifact points=14; Fear cards=2; Fear tiles=1',
    27 + 8 + 9 + 7 + 10 + 14 - 2 - 2,
  ],
  [
    'brass-birmingham',
    [],
    'Canal link points=14; Canal era industry points=22; Rail link points=48; Rail era industry points=57; Other points won or lost=4',
    145,
  ],
  [
    'caverna',
    [],
    'Dogs=2; Sheep=6; Cattle=3; Grain=5; Vegetables=3; Rubies=2; Gold=11; Dwarfs=4; Unused spaces=3; Small pastures=1; Large pastures=2; Ore mines=1; Ruby mines=1; Furnishing tile points=12; Other bonus points=6; Begging markers=1',
    11 - 4 + 3 + 3 + 2 + 11 + 4 - 3 + 10 + 7 + 12 + 6 - 3,
  ],
  ['caverna', [], 'Sheep=1; Donkeys=1; Cattle=1; Unused spaces=2; Writing chamber=Yes', 3],
  ['caverna', [], 'Unused spaces=2; Begging markers=1; Writing chamber=Yes', -8 - 2 - 3 + 7],
  [
    'a-feast-for-odin',
    [],
    'Whaling boats=2; Knarrs=1; Longships=1; Emigrated knarrs=1; Emigrated longships=1; Exploration board points=16; Sheds=1; Stone houses=1; Long houses=1; Sheep=2; Pregnant sheep=1; Cattle=1; Pregnant cattle=1; Occupation points=5; Silver=7; Final income=18; English Crown=Yes; Uncovered on the home board=9; Uncovered on exploration boards=4; Uncovered in sheds and houses=3; Thing penalties=1',
    19 + 39 + 16 + 35 + 14 + 5 + 7 + 18 + 2 - 16 - 3,
  ],
  [
    'harmonies',
    [],
    'Trees of height 1=1; Trees of height 2=2; Trees of height 3=1; Mountains of height 2=1; Mountains of height 3=2; Fields=2; Buildings among three colours=1; Length of the river=8; Animal points=9+13+5',
    14 + 17 + 10 + 5 + 23 + 27,
  ],
  ['harmonies', [], 'Length of the river=5', 11],
  ['harmonies', ['Side B: islands'], 'Length of the river=5; Islands=3', 15],
  [
    'sagrada',
    [],
    'Public objective 1=12; Public objective 2=10; Public objective 3=8; Private objective=17; Favor tokens=1; Open spaces=3',
    45,
  ],
  [
    'lost-cities',
    [],
    'Game 1 yellow values=5+8+10; Game 1 white wagers=1; Game 1 green values=3+5+7; Game 1 green wagers=1; Game 1 red values=35; Game 1 red wagers=2; Game 1 expeditions of 8+ cards=1',
    3 - 40 - 10 + 45 + 20,
  ],
  [
    'lost-cities',
    ['Second game'],
    'Game 1 blue values=24; Game 2 blue values=30; Game 2 blue wagers=3',
    4 + 40,
  ],
  // Published, these four.
  ['skull-king', [], 'Round 5 bid=3; Round 5 tricks=3', 60],
  ['skull-king', [], 'Round 5 bid=2; Round 5 tricks=4', -20],
  ['skull-king', [], 'Round 7 bid=0; Round 7 tricks=0', 70],
  ['skull-king', [], 'Round 9 bid=0; Round 9 tricks=2', -90],
  [
    'skull-king',
    [],
    'Round 2 bid=1; Round 2 tricks=1; Round 2 bonus=10+40; Round 3 bid=2; Round 3 tricks=1; Round 3 bonus=30; Round 4 bid=0',
    70 - 10,
  ],
  ['skull-king', ['At most eight cards a round'], 'Round 10 bid=0; Round 10 tricks=0', 80],
  ['qwixx', [], 'Red=4; Yellow=3; Green=7; Blue=12; Misthrows=2', 10 + 6 + 28 + 78 - 10],
  [
    'yahtzee',
    [],
    'Ones=3; Twos=6; Threes=9; Fours=12; Fives=15; Sixes=18; Three of a kind=22; Full house=25; Small straight=30; Large straight=40; Yahtzee=50; Chance=19; Further Yahtzees=1',
    63 + 35 + 186 + 100,
  ],
  ['yahtzee', [], 'Ones=2; Twos=6; Threes=9; Fours=12; Fives=15; Sixes=18; Further Yahtzees=1', 62],
  [
    'sushi-go',
    [],
    'Round 1 tempura=5; Round 2 sashimi=4; Round 2 dumplings=3; Round 3 dumplings=7; Round 3 nigiri points=9+2',
    10 + 10 + 6 + 15 + 11,
  ],
])('%s %j: %s', (id, expansions, answers, total) => {
  expect(totals(playWith(id, expansions, answers))).toEqual([total]);
});

describe('Sushi Go! compares the players', () => {
  test.each([
    ['Round 1 maki icons', [5, 3, 2, 0], [6, 3, 0, 0]],
    ['Round 1 maki icons', [5, 5, 2], [3, 3, 0]],
    ['Round 1 maki icons', [5, 3, 3], [6, 1, 1]],
    ['Round 1 maki icons', [2, 0, 0], [6, 0, 0]],
    ['Puddings', [4, 3, 0, 0], [6, 0, -3, -3]],
    ['Puddings', [4, 1, 1, 1, 1], [6, -1, -1, -1, -1]],
    ['Puddings', [2, 2, 2, 2], [0, 0, 0, 0]],
    ['Puddings', [2, 1], [6, 0]],
    ['Puddings', [2, 2], [0, 0]],
  ])('%s %j', (title, counts, points) => {
    expect(totals(play('sushi-go', ...counts.map((count) => `${title}=${count}`)))).toEqual(points);
  });
});

// From first place to last, with equal totals. Each step down loses on the next tie-breaker up.
test.each([
  ['azul', 'Complete rows=2', 'Complete rows=1; Track points=2'],
  ['7-wonders-duel', 'Blue card points=5', 'Wonder points=5'],
  [
    'kingdomino',
    'Squares in the largest property=7',
    'Squares in the largest property=6; Crowns=9',
    'Squares in the largest property=6; Crowns=8',
  ],
  ['everdell', 'Events achieved=3', 'Events achieved=2; Resources left=4', 'Events achieved=2'],
  ['ark-nova', 'Conservation projects supported=5', 'Conservation projects supported=4'],
  ['viticulture', 'Lira=2', 'Value of wine in the cellar=9', 'Value of grapes on the crush pad=12', ''],
  ['concordia', '', 'Passes until Præfectus Magnus arrives=1', 'Passes until Præfectus Magnus arrives=2'],
  [
    'lost-ruins-of-arnak',
    'Reached the Lost Temple=1st; Guardians=1',
    'Reached the Lost Temple=2nd; Research points=5',
    'Research points=5',
    'Guardians=1',
  ],
  ['brass-birmingham', 'Income=12', 'Income=11; Money=30', 'Income=11; Money=2'],
  ['harmonies', 'Animal cubes placed=9', 'Animal cubes placed=8'],
  [
    'sagrada',
    'Private objective=2',
    'Favor tokens=2',
    'Public objective 1=2; Position in the last round=4',
    'Public objective 1=2; Position in the last round=1',
  ],
  ['sushi-go', 'Puddings=3', 'Puddings=1; Round 1 nigiri points=6'],
])('%s breaks a tie', (id, ...players) => {
  const scores = play(id, ...players);
  expect(new Set(totals(scores)).size).toBe(1);
  expect(places(scores)).toEqual(players.map((_, index) => index + 1));
});

test.each([
  'carcassonne',
  'great-western-trail',
  'caverna',
  'a-feast-for-odin',
  'lost-cities',
  'skull-king',
  'qwixx',
  'yahtzee',
])('%s has no tie-breaker', (id) => {
  expect(load(id).tieBreakers).toBeUndefined();
});

test.each([
  [['Distant Lands'], 'Distant Lands on the Tavern mat=3', 12],
  [['Harem', 'Mill', 'Nobles', 'Great Hall'], 'Harems or Farms=2; Mills=3; Nobles=1; Great Halls=1', 10],
  [
    ['Cemetery', 'Distant Shore', 'Farmland', 'Island', 'Stronghold', 'Tunnel'],
    'Cemeteries=1; Distant Shores=1; Farmlands=1; Islands=1; Strongholds=1; Tunnels=1',
    12,
  ],
  [['Marchland'], 'Victory cards owned=11; Marchlands=2', 6],
  [['Marchland', 'Silk Road'], 'Victory cards=12; Marchlands=2; Silk Roads=1', 8 + 3],
  [
    ['Territory', 'Demesne', 'Pasture'],
    'Different Victory cards=4; Territories=2; Golds=5; Demesnes=1; Estates=3; Pastures=1',
    8 + 5 + 3 + 3,
  ],
  [['Dame Josephine', 'Castles', 'Misery'], 'Dame Josephine=Yes; Castle points=11; Miserable=Twice', 9],
  [['Plateau Shepherds'], 'Plateau Shepherds: pairs of a Favor and a card costing 2=4', 8],
  [['Wall'], 'Size of the deck=22', -7],
  [['Wall'], 'Size of the deck=12', 0],
  [['Wall', 'Gardens'], 'Cards in deck=31; Gardens=4', 12 - 16],
  [['Museum'], 'Differently named cards=12', 24],
  [['Museum', 'Fairgrounds'], 'Different names=10; Fairgrounds=1', 24],
  [['Bandit Fort', 'Fountain'], 'Bandit Fort: Silvers and Golds=4; Fountain: ten or more Coppers=Yes', 7],
  [['Keep', 'Obelisk'], 'Keep: Treasures held most of=2; Obelisk: cards from its pile=3', 16],
  [['Orchard', 'Palace'], 'Orchard: Actions held three times=2; Palace: Copper-Silver-Gold sets=3', 17],
  [['Tower', 'Wolf Den'], 'Tower: non-Victory cards from empty piles=7; Wolf Den: cards held only once=2', 1],
  [
    ['Triumphal Arch', 'Arena'],
    'Triumphal Arch: copies of the second commonest Action=4; Arena: tokens not counted above=6',
    18,
  ],
])('Dominion with %j: %s', (expansions, answers, total) => {
  expect(totals(playWith('dominion', expansions, answers))).toEqual([total]);
});
