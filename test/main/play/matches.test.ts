import fs from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { RulesThread } from '#main/play/threads/rules-thread.ts';
import { source } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { bundled, HANDS, RUNAWAY } from '#test/support/packages.ts';

async function sitDown(rules, seats, thinkingSeconds = 0.1) {
  const library = await openLibrary({ starter: true });
  library.write({ 'game.kif': rules });
  await library.import('game.kif');
  const matchId = await library.call('play:start', {
    packageId: 'game',
    settings: { seats, thinkingSeconds },
  });
  const call = (name, input) => library.call(`play:${name}`, { matchId, ...input });
  const here = async (name, input) => call(name, { positionId: (await call('match')).positionId, ...input });
  return {
    library,
    matchId,
    call,
    view: () => call('match'),
    move: (role, move) => here('move', { role, move }),
    think: () => here('think'),
  };
}

const TIC_TAC_TOE = bundled('tic-tac-toe', 'rules.kif');
const OPENING = ['(mark 1 1)', '(mark 1 2)', '(mark 2 1)', '(mark 2 2)'];

async function afterOpening() {
  const table = await sitDown(TIC_TAC_TOE, ['person', 'person']);
  for (const [turn, move] of OPENING.entries()) await table.move(turn % 2, move);
  return table;
}

test('a match is played to its end, and is there after a restart and in an export', async () => {
  const { library, matchId, move, view } = await afterOpening();
  await move(0, '(mark 3 1)');
  expect(await view()).toMatchObject({ turn: 5, awaited: [], position: { goals: [100, 0], legals: [] } });

  const again = await openLibrary({ dir: library.dir });
  expect(await again.call('play:match', { matchId })).toEqual(await view());
  await again.cli('export-all', again.at('all'));
  const [record] = JSON.parse(fs.readFileSync(again.at('all/Records/Matches.json'), 'utf8'));
  expect([record.moves.length, record.moves[4], record.goals]).toEqual([5, ['(mark 3 1)', 'noop'], [100, 0]]);
});

test('an illegal move is refused, and one that is sent twice is played once', async () => {
  const { call, move, view } = await afterOpening();
  await expect(move(0, '(mark 1 1)')).rejects.toThrow('X cannot play “mark 1 1” now.');
  await expect(move(1, '(mark 3 3)')).rejects.toThrow('O cannot play');
  const twice = { positionId: (await view()).positionId, role: 0, move: '(mark 3 3)' };
  await Promise.all([call('move', twice), call('move', twice)]);
  await call('move', twice);
  expect((await view()).turn).toBe(5);
});

test('undone moves can be redone, until another is played', async () => {
  const { call, move, view } = await afterOpening();
  const before = await view();
  await call('go-to', { turn: 1 });
  expect((await view()).position).toEqual(await call('position', { turn: 1 }));
  await call('go-to', { turn: 4 });
  expect(await view()).toEqual(before);

  await call('go-to', { turn: 1 });
  await move(1, '(mark 3 3)');
  expect((await view()).steps.map(({ moves }) => moves.join())).toEqual([
    '',
    '(mark 1 1),noop',
    'noop,(mark 3 3)',
  ]);
  await expect(call('go-to', { turn: 4 })).rejects.toThrow('no move 4');
});

test('the hint and the computer both find a win in one', async () => {
  const { call, think, view } = await afterOpening();
  expect(await call('hint', { role: 0 })).toMatchObject({ move: '(mark 3 1)', score: 100, isProven: true });
  await think();
  expect((await view()).turn).toBe(4);
  await call('settings', { settings: { seats: ['computer', 'person'], thinkingSeconds: 1 } });
  await Promise.all([think(), think()]);
  expect(await view()).toMatchObject({ turn: 5, position: { goals: [100, 0] } });
});

test('simultaneous moves stay hidden until all are in, also through a restart', async () => {
  const { library, matchId, move, view } = await sitDown(HANDS, ['person', 'person']);
  const before = await view();
  await move(0, '(show rock)');
  await move(0, '(show paper)');
  const again = await openLibrary({ dir: library.dir });
  expect(await again.call('play:match', { matchId })).toEqual({ ...before, awaited: [1] });
  await move(1, '(show scissors)');
  expect((await view()).steps[1].moves).toEqual(['(show rock)', '(show scissors)']);
});

test('a person and the computer can hand their moves in at the same moment', async () => {
  const { move, think, view } = await sitDown(HANDS, ['person', 'computer']);
  await Promise.all([think(), move(0, '(show rock)')]);
  expect((await view()).steps.map(({ moves }) => moves[0])).toEqual([undefined, '(show rock)']);
});

test.each([
  ['played', true, 1],
  ['dropped', false, 0],
])(
  'a search that is stopped is %s',
  async (_name, andMove, turn) => {
    const { call, view } = await sitDown(bundled('breakthrough', 'rules.kif'), ['computer', 'person'], 30);
    const thinking = call('think', { positionId: (await view()).positionId });
    await call('stop', { andMove });
    expect([await thinking, (await view()).turn]).toEqual([andMove, turn]);
  },
  25_000,
);

test('rules that run away are reported, and leave the turn open', async () => {
  const { move, view } = await sitDown(RUNAWAY, ['person']);
  await expect(move(0, 'boom')).rejects.toMatchObject({
    problems: [{ code: 'rules-run-away', file: 'game/game.kif' }],
  });
  await move(0, 'stop');
  expect((await view()).position.goals).toEqual([100]);
});

test('rules that fail under the computer’s search are reported, and a person can take over', async () => {
  const endless = RUNAWAY.replace(
    /^\(<= \(legal only \(pick.*/m,
    '(<= (legal only (pick ?t)) (deep ?t)) (<= (deep a) (true wild)) (<= (deep (in ?t)) (deep ?t))',
  );
  const { move, think, view } = await sitDown(
    endless.replace('(goal only 100)', '(goal only 50)'),
    ['computer'],
    5,
  );
  await expect(think()).rejects.toMatchObject({ problems: [{ code: 'nesting-limit' }] });
  await move(0, 'stop');
  expect((await view()).position.goals).toEqual([50]);
});

test('a thread that gives no answer in time is ended and reported', async () => {
  const thread = new RulesThread(source(bundled('breakthrough', 'rules.kif')), {
    seconds: 1,
    heapMebibytes: 1024,
  });
  const state = [
    '(cell 4 1 white)',
    '(cell 5 1 white)',
    '(cell 4 8 black)',
    '(cell 5 8 black)',
    '(cell 6 8 black)',
    '(control white)',
  ];
  await expect(thread.run('search', [state, 1, 40_000])).rejects.toThrow('gave no answer in 1 second.');
});

test('rules that fill their heap crash only their own process, and the next task gets a new one', async () => {
  const thread = new RulesThread(source(RUNAWAY), { seconds: 50, heapMebibytes: 48 });
  onTestFinished(() => thread.end());
  await expect(thread.run('advance', [['calm'], ['boom']])).rejects.toThrow('limit of 48 MiB');
  expect((await thread.run('advance', [['calm'], ['stop']])).goals).toEqual([100]);
});

test('a removed match can be brought back, and outlives its game', async () => {
  const { library, matchId, move, view } = await sitDown(TIC_TAC_TOE, ['person', 'person']);
  await library.cli('remove', 'match', String(matchId));
  expect([await view(), await library.call('play:matches')]).toEqual([null, []]);
  await library.cli('bin', 'restore', (await library.cli('bin')).items[0].id);
  await library.call('library:remove', { kind: 'packages', id: 'game' });
  expect((await library.cli('bin', 'empty')).deleted).toBe(1);
  await move(0, '(mark 2 2)');
  expect(await library.call('play:matches')).toMatchObject([{ turn: 1, movers: [1] }]);
});
