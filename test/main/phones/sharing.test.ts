// What guests see and change.
import { expect, onTestFinished, test } from 'vitest';
import { PhoneLink } from '#shared/phones/link.ts';
import { ROUND_BY_ROUND } from '#shared/score/general.ts';
import { openDesk, SAMPLE_ID } from '#test/main/campaign/desk.ts';
import { box } from '#test/main/score/scores.ts';
import { SEAL } from '#test/shared/campaign/sample.ts';
import { openLibrary } from '#test/support/library.ts';
import { modulePlist } from '#test/support/samples.ts';
import { hostIn, shareSheet } from './table.ts';

const hide = (totalsHidden) => ({ kind: 'details', details: { totalsHidden } });
const cell = (seat, control, answer) => ({ kind: 'answer', seat, control, answer });

/** The page's own link. `line.cut` may fail a request before it is sent, and `line.lose` after. */
function linkTo({ origin }, line = {}, memory) {
  const link = new PhoneLink({
    memory,
    onchange: () => undefined,
    post: async (name, request) => {
      if (line.cut) throw new Error('Cut');
      const response = await fetch(`${origin()}/api/${name}`, {
        ...request,
        headers: { ...request.headers, origin: origin() },
      });
      if (line.cut || (await line.lose?.(name))) throw new Error('Lost');
      return response;
    },
  });
  onTestFinished(() => link.stop());
  return link;
}

async function seatedLink(table, line) {
  const link = linkTo(table, line);
  await link.enter('join', { code: table.code() });
  await expect.poll(() => link.state.view).not.toBeNull();
  await link.sit(1);
  return link;
}

test('a guest writes the cells of their seat, and no others', async () => {
  const { join, answers, host, status } = await shareSheet();
  const red = await join(1);
  const other = await join();
  expect(await other.answer(2, 0, '1')).toContain('not yours');
  expect(await other.sit(1)).toContain('Another phone');
  expect(await other.sit(3)).toContain('no such seat');
  expect(await red.answer(2, 0, '1')).toContain('not yours');
  expect(await red.answer(1, 2, '1')).toContain('does not have that row');
  expect(await red.answer(1, 0, 1)).toContain('does not take');
  expect(await red.answer(1, 0, '1', { about: 'sheet/99/' })).toContain('moved on');
  expect(await red.change({ kind: 'tick', id: 'Fish', isTicked: true })).toContain('not on the checklist');
  expect(await red.answer(1, 1, '3+4')).toBeUndefined();
  await red.change({ kind: 'done', seat: 1, isDone: true });
  expect(await answers()).toEqual([['3+4'], []]);
  await expect
    .poll(() => status().phones)
    .toMatchObject([{ name: 'Red', seat: 1, isDone: true }, { seat: null }]);

  await host('free-seat', { phoneId: 1 });
  expect(await red.answer(1, 1, '9')).toContain('not yours');
  expect(await other.sit(1)).toBeUndefined();
  expect((await other.view()).shown.content.players[0].answers).toEqual({ 1: '3+4' });
});

test('an answer made for a row that has since moved is refused', async () => {
  const { join, scores, sheetId, answers } = await shareSheet();
  const red = await join(1);
  await scores.library.import(
    ...scores.library.write({ 'harbour.plist': modulePlist([box('Nets'), box('Fish')]) }),
  );
  await scores.call('update-module', { sheetId });
  expect(await red.answer(1, 0, '5')).toContain('does not have that row');
  expect(await red.answer(1, 1, '5', { row: 'Fish' })).toBeUndefined();
  expect(await answers()).toEqual([['5'], []]);
});

test('a guest’s answer opens the next round, and is one step of the host’s Undo', async () => {
  const { join, scores, sheetId, answers } = await shareSheet('Red, Blue 2', { moduleId: ROUND_BY_ROUND });
  const red = await join(1);
  for (const typed of ['1', '12']) await red.answer(1, 1, typed);
  expect((await red.view()).shown.content.module.controls).toHaveLength(3);
  await scores.undo(`sheets/${sheetId}`);
  expect(await answers()).toEqual([[], ['2']]);
});

test('hidden totals, and the answers that make them, are in no byte until they are revealed', async () => {
  const notes = { kind: 'details', details: { notes: 'For my eyes' } };
  const { join, scores, sheetId, wire } = await shareSheet('Red 1000001 2000002, Blue 4000004', {
    edits: [hide(true), notes],
  });
  const red = await join(1);
  const watcher = await join();
  const { stamp } = await red.view();
  await scores.edit(sheetId, cell(2, 1, '5000005'));
  expect((await red.view()).stamp).toBe(stamp);
  for (const seat of [2, null]) expect(await red.sit(seat)).toContain('only the host');
  await watcher.view();
  expect(wire.join()).toContain('2000002');
  expect(wire.join()).not.toMatch(/3000003|4000004|5000005|9000009/);

  const news = red.post('view', { stamp });
  await scores.edit(sheetId, hide(false));
  expect((await news).value.shown.content.players[1].answers).toEqual({ 0: '4000004', 1: '5000005' });
  await scores.call('finish', { sheetId });
  expect((await watcher.view()).shown.content.standings).toMatchObject([
    { name: 'Red', total: 3000003, place: 2 },
    { name: 'Blue', total: 9000009, place: 1 },
  ]);
  expect(wire.join()).not.toContain('For my eyes');
});

test('a sheet that goes to the Bin with hidden totals shows no result', async () => {
  const { join, scores, sheetId } = await shareSheet('Red 1, Blue 2', { edits: [hide(true)] });
  const red = await join(1);
  await scores.play('Green 3');
  await scores.library.call('library:remove', { kind: 'sheets', id: sheetId });
  expect((await red.view()).shown).toBeNull();
});

test('phones follow to the next sheet and find their seats by name, and a seat that is removed is lost', async () => {
  const { join, scores, share, code, status } = await shareSheet('Red 1, Blue, Green');
  const guests = [await join(1), await join(2), await join(3)];
  const seats = () => Promise.all(guests.map(async (guest) => (await guest.view()).shown.seat));
  await guests[0].change({ kind: 'done', seat: 1, isDone: true });
  const first = code();
  const next = await scores.begin('Blue, Red, Yellow');
  await share('sheet', next);
  expect([code(), await seats(), (await guests[0].view()).shown.doneSeats]).toEqual([
    first,
    [2, 1, null],
    [],
  ]);

  await scores.edit(next, { kind: 'remove-player', seat: 1 });
  await expect.poll(() => status().seats).toHaveLength(2);
  await guests[0].answer(2, 0, '1');
  await scores.edit(next, { kind: 'add-player' });
  expect(await seats()).toEqual([2, null, null]);
});

test('a change whose receipt is lost is sent again, and does not undo what the host typed meanwhile', async () => {
  const table = await shareSheet();
  const line = {};
  const link = await seatedLink(table, line);
  line.lose = (name) => (line.cut = name === 'change');
  link.edit({ ...cell(1, 0, '7'), row: 'Fish' }, 'Fish: 7');
  await expect.poll(table.answers).toEqual([['7'], []]);
  await expect.poll(() => line.cut).toBe(true);
  await table.scores.edit(table.sheetId, cell(1, 0, '8'));
  link.edit({ ...cell(1, 1, '2'), row: 'Boats' }, 'Boats: 2');
  link.stop();
  expect(link.state.pending).toHaveLength(2);

  const reloaded = linkTo(table, {}, JSON.parse(JSON.stringify(link.state)));
  reloaded.start();
  await expect.poll(() => reloaded.state.pending).toEqual([]);
  expect(await table.answers()).toEqual([['8', '2'], []]);
  expect(reloaded.state.view.shown.content.players[0].answers).toEqual({ 0: '8', 1: '2' });
});

test('what comes too late for the sheet is given back to the guest in words', async () => {
  const table = await shareSheet();
  const line = {};
  const link = await seatedLink(table, line);
  line.cut = true;
  for (const typed of ['1', '12']) link.edit({ ...cell(1, 0, typed), row: 'Fish' }, `Fish: ${typed}`);
  await table.scores.call('finish', { sheetId: table.sheetId });
  line.cut = false;
  link.start();
  await expect
    .poll(() => link.state.refused)
    .toEqual([{ words: 'Fish: 12', reason: 'The sheet has been finished.' }]);
});

test('host and guests tick one checklist, which a new draw clears', async () => {
  const library = await openLibrary({ starter: true });
  const draw = () => library.call('randomizer:draw', { gameId: 'dominion' });
  const { share, join, host, status } = hostIn(library);
  await draw();
  await share('setup', 'dominion');
  const guest = await join();
  const { about, content } = (await guest.view()).shown;
  expect(content.setup).toEqual((await library.call('randomizer:view', { gameId: 'dominion' })).setup);
  const ids = [`card ${content.setup.cards[0].id}`, `item ${content.setup.checklist[0].id}`];
  await guest.change({ kind: 'tick', id: ids[0], isTicked: true });
  await host('tick', { id: ids[1], isTicked: true });
  expect((await guest.view()).shown.ticked).toEqual(ids);
  await expect.poll(() => status().ticked).toEqual(ids);

  await draw();
  expect(await guest.change({ kind: 'tick', id: ids[1], isTicked: true, about })).toContain('moved on');
  expect((await guest.view()).shown.ticked).toEqual([]);
});

test('no secret of a campaign is in any byte, whatever is on show', async () => {
  const desk = await openDesk();
  const { share, join, wire, request } = hostIn(desk);
  const { places, entities, handouts, pictures } = await desk.campaign();
  const secrets = [...places, ...entities].filter(({ secret }) => secret).map(({ name }) => name);
  await share('display', SAMPLE_ID);
  const guest = await join();
  const picture = () => request(`/pictures/${pictures[0].digest}?key=${guest.key}`, { method: 'GET' });
  const showAll = async () => {
    const view = '[scale]=40 [width]=2000 [height]=2000';
    for (const stage of [...handouts.map(({ id }) => `[handout]=${id}`), view, `[placeId]=4 ${view}`]) {
      await desk.send('stage', stage);
      expect((await guest.view()).shown.content.display).toEqual(await desk.act('display'));
    }
  };
  await desk.send('chat', '[text]=Who goes there?', entities.find(({ secret }) => secret).id);
  await showAll();
  for (const secret of [...secrets, 'Crypt']) expect(wire.join()).not.toContain(secret);
  expect((await picture()).status).toBe(404);
  await desk.send('stage', '[handout]=3');
  expect((await picture()).bytes).toEqual(SEAL);

  await desk.change('places', 6, { secret: false });
  await desk.change('shapes', 9, { secret: false });
  await showAll();
  for (const open of ['Eel Hollow', 'Crypt']) expect(wire.join()).toContain(open);
});
