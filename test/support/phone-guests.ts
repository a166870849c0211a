import http from 'node:http';

/** Guests who speak HTTP to the app on 127.0.0.1. `link` gives what the code holds. */
export function guestsOf(link) {
  const target = () => new URL(link());
  /** Every byte that any guest was sent, headers too. */
  const wire = [];

  /** Not `fetch`, which sets `Host` and tidies the path by itself. */
  const request = (path, { method = 'POST', headers, body = '', key } = {}) =>
    new Promise((resolve, reject) => {
      const all = { origin: target().origin, authorization: key && `Bearer ${key}`, ...headers };
      const given = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
      const options = { host: '127.0.0.1', port: target().port, path, method, headers: given, agent: false };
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

  const code = () => target().hash.slice(1);

  return {
    wire,
    request,
    post,
    guestWith,
    code,
    origin: () => target().origin,
    async join(seat) {
      const guest = guestWith((await post('join', { code: code() })).value.key);
      if (seat) await guest.sit(seat);
      return guest;
    },
  };
}
