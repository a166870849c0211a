// Notes every attempt to reach the network: Chromium's in its own log, and Node's as it opens a socket.
import fs from 'node:fs';
import path from 'node:path';
import { PROJECT_DIR } from '../support/files.ts';

const ATTEMPTS = /^(TCP_CONNECT|UDP_CONNECT|HOST_RESOLVER_MANAGER_REQUEST|REQUEST_ALIVE)$/;

export function watchNetwork(dir) {
  const [chromiumLog, nodeLog, probe] = ['net.json', 'sockets.txt', 'probe.cjs'].map((name) =>
    path.join(dir, name),
  );
  fs.writeFileSync(nodeLog, '');
  fs.writeFileSync(
    probe,
    `const note = (_message, name) => require('node:fs').appendFileSync(${JSON.stringify(nodeLog)}, name + '\\n');
     for (const name of ['net.client.socket', 'udp.socket']) require('node:diagnostics_channel').subscribe(name, note);
     require(${JSON.stringify(path.join(PROJECT_DIR, 'out/main/app.cjs'))});`,
  );
  return {
    /** The app, started through the probe. */
    build: { executable: process.execPath, args: [probe, `--log-net-log=${chromiumLog}`] },
    /** Once the app has ended. */
    attempts() {
      const { constants, events } = JSON.parse(fs.readFileSync(chromiumLog, 'utf8'));
      const names = new Map(Object.entries(constants.logEventTypes).map(([name, type]) => [type, name]));
      const chromium = events
        .filter(({ type, params }) => params && ATTEMPTS.test(names.get(type)))
        .map(({ type, params }) => `${names.get(type)} ${JSON.stringify(params)}`);
      return [...chromium, ...fs.readFileSync(nodeLog, 'utf8').split('\n').filter(Boolean)];
    },
  };
}
