import { expect, test } from 'vitest';
import { addPlay } from '#main/library/plays/store.ts';
import { formatTimeTaken, minutesPlayed, timeTaken, toggled, UNSTARTED } from '#shared/score/timer.ts';
import { openScores } from './scores.ts';

const MINUTE = 60_000;
const pressedAt = (...minutes) =>
  minutes.reduce((timer, minute) => toggled(timer, minute * MINUTE), UNSTARTED);

test('a pause is not counted, and a clock that is set back takes nothing away', () => {
  const timer = pressedAt(100, 107, 160);
  expect([165, 20].map((now) => minutesPlayed(timer, 0, now * MINUTE))).toEqual([12, 7]);
  expect([5000, 425_999, 4_025_000].map(formatTimeTaken)).toEqual(['0:05', '7:05', '1:07:05']);
});

test('without a timer, only a likely time since the start is offered', () => {
  const offered = [3, 45, 3000].map((now) => minutesPlayed(UNSTARTED, 0, now * MINUTE));
  expect(offered).toEqual([undefined, 45, undefined]);
});

test('the timer is kept with the sheet, and Undo passes over it', async () => {
  const { begin, edit, sheet, undo } = await openScores();
  const sheetId = await begin('Red 3');
  const timer = pressedAt(100);
  await edit(sheetId, { kind: 'details', details: { timer } });
  await undo(`sheets/${sheetId}`);
  const after = await sheet(sheetId);
  expect([after.timer, after.players[0].answers]).toEqual([timer, {}]);
});

test('a play that was logged with its length gives that to its sheet', async () => {
  const { store, call, sheet, write } = await openScores();
  const playId = await write(() => addPlay(store, { gameId: 'harbour', minutes: 40, seats: [{}] }));
  const { timer } = await sheet(await call('start', { moduleId: 'harbour', playId }));
  expect(timeTaken(timer, Date.now())).toBe(40 * MINUTE);
});
