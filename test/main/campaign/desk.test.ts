import fs from 'node:fs';
import { expect, test } from 'vitest';
import { withChanges } from '#shared/campaign/changes.ts';
import { displayOf } from '#shared/campaign/players/display.ts';
import { textOf } from '#shared/core/xml/tree.ts';
import { SAMPLE_FILE, SAMPLE_XML, SEAL } from '#test/shared/campaign/sample.ts';
import { installStarter } from '#main/library/starter.ts';
import { codes } from '#test/support/files.ts';
import { openLibrary } from '#test/support/library.ts';
import { openDesk, SAMPLE_ID } from './desk.ts';

/** One of every kind of change. */
function evening({ act, change, send, desk, write }) {
  const picking = (name, content, verb) => () => {
    [desk.picks] = write({ [name]: content });
    return act(verb);
  };
  return [
    () =>
      act('add', {
        kind: 'entities',
        records: [
          { kind: 'monster', name: 'Eel <1>' },
          { kind: 'device', name: '"Net"' },
        ],
      }),
    () => change('entities', 1, { notes: ' Two\r\nlines, e\u0301 and \u0007 ' }),
    () => change('setting', 1, { name: 'The Bell & Book' }),
    () => act('roll', { dice: '4d6kh3' }),
    () => act('join', { ids: [1, 2, 4] }),
    () => act('wound', { id: 4, dice: '2d4', heals: false }),
    () => act('next-turn'),
    () => act('end-encounter'),
    () => act('paste-table', { name: 'Ambush', text: '1-6 2 fen wolves' }),
    () => act('roll-table', { id: 3 }),
    () => act('meet-result', { id: 3 }),
    () => act('end-encounter'),
    () => act('roll-hoard', { id: 2 }),
    () => act('split', { id: 2, purseIds: [1, 2, 3] }),
    () => act('pay', { fromId: 1, toId: 2, amount: '3gp 1cp', text: '' }),
    () => act('pass-time', { seconds: 3600 }),
    () => act('travel', { toId: 4, prefer: 'quickest' }),
    () => act('put', { ids: [3], location: 'out:/1,2' }),
    () => change('places', 4, { x: 9, name: 'Abbey; ruin' }),
    () => act('remove', { kind: 'places', ids: [4] }),
    () => act('remove', { kind: 'entities', ids: [2] }),
    () => send('chat', '[text]=Hello', 1),
    picking('Copy.png', Buffer.concat([SEAL, Buffer.of(0)]), 'add-pictures'),
    picking('Note.tpl', 'text "hi"\r\n', 'add-templates'),
    picking('ours.ini', '; ours\n[Time]\nRoundSeconds=10\n', 'load-rules'),
  ];
}

test('every change is one step, which can be undone and done again', async () => {
  const desk = await openDesk();
  const states = [await desk.campaign()];
  for (const step of evening(desk)) {
    await step();
    states.push(await desk.campaign());
    expect(states.at(-1)).not.toEqual(states.at(-2));
  }
  for (const [stack, expected] of Object.entries({
    undo: states.slice(0, -1).reverse(),
    redo: states.slice(1),
  })) {
    for (const state of expected) {
      await desk.take(stack);
      expect(await desk.campaign()).toEqual(state);
    }
    expect((await desk.steps())[stack]).toBeNull();
  }
});

test('a copy that takes only the changes stays the same as the campaign, through Undo too', async () => {
  const desk = await openDesk();
  let { campaign, revision } = await desk.act('desk');
  for (const step of [...evening(desk), ...new Array(8).fill(() => desk.take('undo'))]) {
    await step();
    const news = await desk.act('changes', { since: revision });
    [campaign, revision] = [withChanges(campaign, news.changes), news.revision];
    expect(campaign).toEqual(await desk.campaign());
    expect(await desk.act('display')).toEqual(displayOf(campaign));
  }
  await desk.change('entities', 1, { hp: 3 });
  expect((await desk.act('changes', { since: revision })).changes).toMatchObject([
    { kind: 'entities', id: 1 },
  ]);
});

test('a run of typing is one step, and a new change ends Redo', async () => {
  const { act, change, campaign, take, steps } = await openDesk();
  for (const name of ['M', 'Mi', 'Mim']) await change('entities', 1, { name }, 'typing');
  await take('undo');
  expect([(await campaign()).entities[0].name, await steps()]).toMatchObject([
    'Mira Vale',
    { undo: null, redo: 'the change to the entity' },
  ]);
  await act('roll', { dice: 'd6' });
  expect(await steps()).toMatchObject({ undo: 'the roll', redo: null });
});

test('after an evening, the campaign goes through its file into an empty library unchanged', async () => {
  const [desk, empty] = [await openDesk(), await openLibrary()];
  for (const step of evening(desk)) await step();
  await desk.cli('export', 'campaigns', SAMPLE_ID, desk.at('out.xml'));
  const { imported, problems } = await empty.import(desk.at('out.xml'));
  const { campaign } = await empty.call('campaign:desk', { campaignId: imported[0].id });
  expect([problems, campaign]).toEqual([[], await desk.campaign()]);
  expect(await empty.call('campaign:picture', campaign.pictures[0])).toBe(
    `data:image/png;base64,${SEAL.toString('base64')}`,
  );
  expect((await desk.import('out.xml')).imported).toMatchObject([{ id: SAMPLE_ID, outcome: 'unchanged' }]);
});

test('an older file is added beside a campaign, and never over it', async () => {
  const desk = await openDesk();
  await desk.act('pass-time', { seconds: 60 });
  const report = await desk.import(SAMPLE_FILE);
  expect([report.imported[0].id, codes(report)]).toEqual([`${SAMPLE_ID}-2`, ['warning second-campaign']]);
  expect((await desk.campaign()).setting.clock).toBe('412-7-13-18:31:0');
});

test('a new release of the sample leaves one that was played alone', async () => {
  const { call, context } = await openLibrary({ starter: true });
  await call('campaign:pass-time', { campaignId: SAMPLE_ID, seconds: 60 });
  await context.store.write([], () =>
    context.store.run("DELETE FROM settings WHERE key = 'starter-campaigns'"),
  );
  await installStarter(context);
  expect(await call('campaign:list')).toHaveLength(1);
  expect((await call('campaign:desk', { campaignId: SAMPLE_ID })).campaign.setting.clock).toBe(
    '412-7-13-18:31:0',
  );
});

test.each([
  ['change', { kind: 'entities', id: 1, fields: { movement: 'run:3' } }, 'At position 1, expected onland'],
  ['change', { kind: 'entities', id: 1, fields: { name: ' ' } }, 'The entity’s name: It cannot be empty.'],
  ['change', { kind: 'entities', id: 1, fields: { groupId: 9 } }, 'names group 9'],
  ['change', { kind: 'shapes', id: 1, fields: { link: 'file:///notes' } }, 'A link starts with'],
  ['change', { kind: 'setting', id: 1, fields: { rules: '[Money]\ngp=0' } }, 'gp must be a whole number'],
  ['remove', { kind: 'groups', ids: [2, 1] }, 'The party’s group stays'],
  ['wound', { id: 1, dice: '-5', heals: true }, 'To heal, leave out the minus.'],
  ['next-turn', {}, 'No encounter is under way.'],
  ['meet-result', { id: 1 }, 'no monsters waiting'],
  ['paste-table', { name: 'A', text: ' ' }, 'There is no row'],
  ['pass-time', { seconds: -1e12 }, 'from the year 0'],
  ['split', { id: 1, purseIds: [1] }, 'Roll the hoard'],
  [
    'pay',
    { fromId: 2, toId: 1, amount: '15gp 1cp', text: '' },
    'Brother Osk holds 15 gp, which is 1 cp too little.',
  ],
  ['pay', { fromId: 2, toId: null, amount: '$4.50', text: '' }, 'does not mix'],
  ['pay', { fromId: 2, toId: null, amount: '(d6)gp', text: '' }, 'plain coins'],
  ['send', { to: 'pc:/0/1/console/roof', content: '[a]=b' }, 'stage, order, attn or chat'],
])('%s with %j is refused, and changes nothing', async (verb, input, cause) => {
  const { act } = await openDesk();
  const before = await act('desk');
  await expect(act(verb, input)).rejects.toThrow(cause);
  expect(await act('desk')).toEqual(before);
});

test('turns go by initiative, pass over fallen monsters, and move the clock, which ends effects', async () => {
  const { act, change, campaign } = await openDesk();
  for (const [id, initiativeDice] of [
    [1, '12'],
    [2, '3'],
    [4, '12'],
    [5, '20'],
  ])
    await change('entities', id, { initiativeDice });
  await change('effects', 1, { begins: '412-7-13-18:30:0', seconds: 12 });
  await act('join', { ids: [4, 5, 2, 1] });
  await act('wound', { id: 4, dice: '50', heals: false });
  await act('wound', { id: 1, dice: '50', heals: true });
  const turns = [];
  for (let turn = 0; turn < 7; turn++) {
    const { order } = await act('display');
    turns.push(
      `${order.round} ${order.turns.find(({ isCurrent }) => isCurrent).name} ${order.turns[1].effects}`.trim(),
    );
    expect(await act('next-turn')).toEqual(turn === 5 ? ['Blessing has ended.'] : []);
  }
  expect(turns).toEqual([
    '1 Fen wolf 2 Blessing',
    '1 Mira Vale Blessing',
    '1 Brother Osk Blessing',
    '2 Fen wolf 2 Blessing',
    '2 Mira Vale Blessing',
    '2 Brother Osk Blessing',
    '3 Fen wolf 2',
  ]);
  await act('remove', { kind: 'entities', ids: [1] });
  expect((await campaign()).setting.turnId).toBe(2);
  await act('end-encounter');
  expect((await campaign()).journal.at(-1)).toMatchObject({
    at: '412-7-13-18:30:18',
    text: 'An encounter ended after 3 rounds. Down: Fen wolf 1.',
  });
  expect(await act('pass-time', { seconds: 4 * 3600 })).toEqual(['Night fog has begun.']);
});

test('coins that are typed key by key are one line of the ledger', async () => {
  const { change, campaign } = await openDesk();
  for (const gold of [1, 12, 120]) await change('purses', 2, { money: `gp:0,0,0,${gold},0` }, 'typing');
  expect((await campaign()).ledger.slice(4)).toMatchObject([{ text: 'Set by hand', amount: 105 * 200 }]);
});

test('dollars are split and paid as gold is, and the ledger adds up to the purses', async () => {
  const { act, change, campaign } = await openDesk();
  for (const id of [1, 2]) await change('purses', id, { money: '$:0,0' });
  await change('hoards', 1, { booty: '101$ 151ct' });
  await act('roll-hoard', { id: 1 });
  await act('split', { id: 1, purseIds: [1, 2] });
  await act('pay', { fromId: 1, toId: null, amount: '$4.50', text: 'Beans' });
  expect(await act('pay', { fromId: 3, toId: null, amount: '2sp', text: '' })).toBe(
    'Handed over 1 gp and got 18 sp back.',
  );
  const { purses, hoards, ledger } = await campaign();
  expect([...purses.map(({ money }) => money), hoards[0].found]).toEqual([
    '$:46,75',
    '$:51,25',
    'gp:0,18,0,14,0',
    '1ct',
  ]);
  const total = (wanted) =>
    ledger.reduce((units, { standard, amount }) => units + (standard === wanted ? amount : 0), 0);
  expect([total('dollar'), total('gold')]).toEqual([9800, 2980]);
});

test('travel moves the party and the clock, and a place takes those at it along', async () => {
  const { act, change, campaign } = await openDesk();
  await change('routes', 1, { miles: 9 });
  expect(await act('travel', { toId: 2, prefer: 'shortest' })).toEqual([
    'Blessing has ended.',
    'Night fog has begun.',
  ]);
  await change('places', 2, { x: 5, y: 6, name: 'Ford' });
  const { setting, entities, places, journal } = await campaign();
  expect([setting.clock, places[1].visited, journal.at(-1).text]).toEqual([
    '412-7-13-22:30:0',
    true,
    'Travelled from Reedwick to Heron Ferry: 9 miles in 4 hours.',
  ]);
  expect(entities.slice(2, 4).map(({ location }) => location)).toEqual([
    'out:/5,6,0,0,2,Ford',
    'out:/0,0,0,0,1,Reedwick',
  ]);
});

test('the display gets only what was sent, and nothing secret', async () => {
  const { act, send } = await openDesk();
  expect(await act('display')).toEqual({
    title: 'The Drowned Bell',
    stage: null,
    order: null,
    attention: '',
    chat: [],
  });
  await act('join', { ids: [1, 4, 6] });
  await send('attn', '[text]=Run!');
  await send('chat', '[text]=Where to?', 3);
  await send('stage', '[x]=4 [y]=2 [scale]=60 [width]=800 [height]=600');
  const display = await act('display');
  expect(display).toMatchObject({
    attention: 'Run!',
    chat: [{ name: 'Tansy', text: 'Where to?' }],
    stage: { kind: 'map' },
  });
  expect(display.order.turns.map(({ name, hp }) => [name, hp]).sort()).toEqual([
    ['Fen wolf 1', null],
    ['Mira Vale', '21/24'],
  ]);
  expect(JSON.stringify(display)).not.toMatch(/Ringer|Eel Hollow|smugglers/);

  await send('stage', '[handout]=3');
  expect(textOf((await act('display')).stage.tree)).toContain('dry boots');
  await act('remove', { kind: 'handouts', ids: [3] });
  await act('add', { kind: 'handouts', records: [{ name: 'My plans', template: 'text "A trap"' }] });
  await send('order', '');
  expect(await act('display')).toMatchObject({ stage: null, order: null });
});

test('house rules are saved whole, with their comments, and a bad file is refused with its line', async () => {
  const { act, desk, write, at } = await openDesk();
  [desk.picks] = write({ 'ours.ini': '; ours\n[Time]\nRoundSeconds=10 ; slow\n[Table]\nSnacks=tea' });
  expect(await act('load-rules')).toMatchObject([{ code: 'unknown-rule', line: 5 }]);
  desk.picks = at('saved.ini');
  await act('export-rules', { as: 'ini' });
  expect(fs.readFileSync(desk.picks, 'utf8')).toMatch(
    /^; ours\n\[Time\]\nRoundSeconds=10 ; slow\nMonths = .*Snacks=tea.*HoursPerDay = 8\n$/s,
  );
  [desk.picks] = write({ 'bad.ini': '[Time]\nMonths=May' });
  await expect(act('load-rules')).rejects.toMatchObject({ problems: [{ file: desk.picks, line: 2 }] });
  [desk.picks] = write({ 'empty.ini': '\n' });
  await expect(act('load-rules')).rejects.toThrow('The file is empty.');
});

test('what is no picture, and more pictures than one file could hold, are refused', async () => {
  const { act, desk, write } = await openDesk();
  [desk.picks] = write({ 'a.png': SAMPLE_XML });
  await expect(act('add-pictures')).rejects.toThrow('no PNG, JPEG, GIF or WebP');
  [desk.picks] = write({ 'b.png': Buffer.concat([SEAL, Buffer.alloc(40 * 2 ** 20)]) });
  await expect(act('add-pictures')).rejects.toThrow('40 MiB');
});

test('the palette rolls dice into the history, and finds what is in the campaign', async () => {
  const { call, desk, campaign } = await openDesk();
  const find = async (query) => (await call('library:find', { query }))[0];
  const { title, action } = await find('roll 2D1x10 + 3');
  await call(action.call, action.input);
  expect([title, desk.told[0].text, (await campaign()).rolls[0].total]).toEqual([
    'Roll 2d1x10+3',
    '(2d1+3)×10 rolled 50. Dice: 1, 1',
    50,
  ]);
  expect((await find('wolf bite')).action.input).toEqual({ name: 'Wolf bite', dice: '2d4+1' });
  expect((await find('widow crake')).action.route.path).toEqual([SAMPLE_ID, 'party', '9']);
  expect((await find('7'))?.label).not.toBe('Dice');
});
