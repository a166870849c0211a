// A library that shares on 127.0.0.1, and its guests.
import { onTestFinished } from 'vitest';
import { openScores } from '#test/main/score/scores.ts';
import { guestsOf } from '#test/support/phone-guests.ts';

export function hostIn(library) {
  const host = (verb, input) => library.call(`phones:${verb}`, input);
  const status = () => library.desk.told.findLast(({ type }) => type === 'phones')?.status;
  let link;
  onTestFinished(() => host('stop'));

  return {
    ...guestsOf(() => link),
    host,
    status,
    async share(kind, id) {
      await host('share', { subject: { kind, id } });
      ({ link } = status());
    },
  };
}

/** Shares a sheet of Harbour. `table` is such as `Red 3 4, Blue 9`. */
export async function shareSheet(table = 'Red, Blue', options) {
  const scores = await openScores();
  const sheetId = await scores.begin(table, options);
  const sharing = hostIn(scores.library);
  await sharing.share('sheet', sheetId);
  const answers = async () =>
    (await scores.sheet(sheetId)).players.map((player) => Object.values(player.answers));
  return { ...sharing, scores, sheetId, answers };
}
