// A library that shares on 127.0.0.1, and guests who speak to it over HTTP.
import http from 'node:http';
import { onTestFinished } from 'vitest';
import { openScores } from '#test/main/score/scores.ts';

export function hostIn(library) {
  const host = (verb, input) => library.call(`phones:${verb}`, input);
  const status = () => library.desk.told.findLast(({ type }) => type === 'phones')?.status;
  /** Every byte that any guest was sent, headers too. */
  const wire = [];
  let target;
  onTestFinished(() => host('stop').catch(() => undefined));

  /** Not `fetch`, which sets `Host` and tidies the path by itself. */
  const request = (path, { method = 'POST', headers, body = '', key } = {}) =>
    new Promise((resolve, reject) => {
      const all = { origin: target.origin, authorization: key && `Bearer ${key}`, ...headers };
      const given = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
      const options = { host: '127.0.0.1', port: target.port, path, method, headers: given, agent: false };
      const sent = http.request(options, async (response) => {
        const bytes = Buffer.concat(await response.toArray().catch(() => []));
        wire.push(`${response.rawHeaders.join()}${bytes}`);
        const reply = response.headers['content-type'] === 'application/json' ? JSON.parse(bytes) : {};
        resolve({
          status: response.statusCode,
          bytes,
          value: reply.value,
          message: reply.problems?.[0].message,
        });
      });
      sent.on('error', reject).end(body);
    });
  const post = (name, input, key) => request(`/api/${name}`, { body: JSON.stringify(input), key });

  const guestWith = (key) => {
    let number = 0;
    const view = async () => (await post('view', { stamp: '' }, key)).value;
    const about = async () => (await view()).shown?.about ?? '';
    /** Returns why the change was refused, if it was. */
    const change = async (edit) => {
      const made = { about: await about(), number: ++number, ...edit };
      const { message } = await post('change', { changes: [made] }, key);
      return message ?? (await view()).refused.find((one) => one.number === made.number)?.reason;
    };
    return {
      key,
      view,
      change,
      post: (name, input) => post(name, input, key),
      sit: async (seat) => (await post('sit', { about: await about(), seat }, key)).message,
      answer: (seat, control, answer, more) =>
        change({ kind: 'answer', seat, control, row: ['Fish', 'Boats'][control] ?? '', answer, ...more }),
    };
  };

  return {
    host,
    status,
    wire,
    request,
    post,
    guestWith,
    code: () => target.hash.slice(1),
    origin: () => target.origin,
    async share(kind, id) {
      await host('share', { subject: { kind, id } });
      target = new URL(status().link);
    },
    async join(seat) {
      const guest = guestWith((await post('join', { code: target.hash.slice(1) })).value.key);
      if (seat) await guest.sit(seat);
      return guest;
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
