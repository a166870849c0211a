import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { fixture, PROJECT_DIR, writeFiles } from '../support/files.ts';
import { appProcessOf, quitAppOf, windowTitles } from './desktop.ts';
import { appEnv, FROM_PACKAGE, PACKAGE_DIR } from './driver.ts';
import { makeDesk } from './fixtures.ts';
import { doTheMainJob } from './main-job.ts';
import { boardOf, clickMoves, startGame } from './play.ts';

const COMMAND = path.join(PACKAGE_DIR, 'sideboard');

const INSTALLED = '/opt/Sideboard';

const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .map((name) => path.join(folder, name))
    .filter((file) => fs.statSync(file).isFile());

describe.runIf(process.platform === 'linux')('the package', () => {
  beforeAll(() => {
    execFileSync('npm', ['run', 'package', '--', '--dir'], { cwd: PROJECT_DIR, env: appEnv('') });
  });

  test('does the main job', () => doTheMainJob(FROM_PACKAGE));

  test('has the command line, and imports a folder in a worker', async () => {
    const { dir, dataDir, start } = makeDesk(FROM_PACKAGE);
    writeFiles(dir, { 'old/Rangers.dck': fixture('rangers.dck') });
    const home = await (await start(path.join(dir, 'old'))).home();
    await home.getByRole('dialog', { name: 'Imported 1 item' }).waitFor();
    const listed = execFileSync(COMMAND, ['list', 'decks', '--json'], { env: appEnv(dataDir) });
    expect(JSON.parse(listed).items).toContainEqual(
      expect.objectContaining({ id: 'rangers', title: 'Rangers' }),
    );
  });

  test('draws a board, and lets the computer answer a move', async () => {
    const home = await (await makeDesk(FROM_PACKAGE).start()).home();
    await startGame(home, 'Four in a row');
    await clickMoves(home, ['column_4']);
    await expect.poll(() => boardOf(home).locator('.yellow:not(.ghost)').count()).toBe(1);
  });

  test('adds less than 15 MB to Electron', () => {
    // Otherwise the archive is read as a folder, and what is unpacked beside it counts twice.
    process.noAsar = true;
    onTestFinished(() => void (process.noAsar = false));
    const ours = filesIn(path.join(PACKAGE_DIR, 'resources')).filter((file) => /app\.asar/.test(file));
    const bytes = ours.reduce((all, file) => all + fs.statSync(file).size, 0);
    expect(bytes).toBeGreaterThan(1e6);
    expect(bytes).toBeLessThan(15e6);
  });

  test('has its fuses set', () => {
    const binary = fs.readFileSync(FROM_PACKAGE.executable);
    // Electron's marker, then a version and a count, then a digit for each fuse.
    const marker = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX';
    const start = binary.indexOf(marker) + marker.length + 2;
    const [runAsNode, , nodeOptions, inspect, integrity, onlyAsar, , fileProtocol] = binary.toString(
      'latin1',
      start,
      start + 8,
    );
    expect([runAsNode, integrity, onlyAsar, nodeOptions, inspect, fileProtocol].join('')).toBe('111000');
  });

  test('adds itself to the desktop, opens decks through xdg-open cold and running, and takes that back', async () => {
    const { dir, dataDir } = makeDesk();
    const env = {
      ...appEnv(dataDir),
      HOME: dir,
      XDG_DATA_HOME: `${dir}/share`,
      XDG_CONFIG_HOME: `${dir}/config`,
      XDG_CURRENT_DESKTOP: 'GNOME',
    };
    const run = (program, ...args) => execFileSync(program, args, { env, encoding: 'utf8' });
    const open = (file) => spawn('xdg-open', [file], { env, stdio: 'ignore' });
    const [first, second] = writeFiles(dir, {
      'mes decks/Éowyn à cheval.dck': fixture('rangers.dck'),
      'mes decks/Théoden’s 100% host.dck': fixture('rangers.dck'),
    });

    const { written, problems } = JSON.parse(run(COMMAND, 'desktop', 'add', '--json'));
    expect(problems).toEqual([]);
    expect(run('desktop-file-validate', written[0])).toBe('');
    open(first);
    onTestFinished(() => quitAppOf(dataDir));
    await expect.poll(windowTitles).toContain('Éowyn à cheval');
    const cold = appProcessOf(dataDir);
    open(second);
    await expect.poll(windowTitles).toContain('Théoden’s 100% host');
    expect(appProcessOf(dataDir)).toBe(cold);

    run(COMMAND, 'desktop', 'remove');
    const isOurs = (file) => /sideboard|sda-deck/.test(path.basename(file) + fs.readFileSync(file, 'latin1'));
    expect(
      ['applications', 'mime', 'icons'].flatMap((name) => filesIn(`${dir}/share/${name}`)).filter(isOurs),
    ).toEqual([]);
  });

  // Only root can install it, and a Sideboard that is installed already must not be replaced.
  test.runIf(process.getuid?.() === 0 && fs.existsSync('/usr/bin/dpkg') && !fs.existsSync(INSTALLED))(
    'installs as a deb, does the main job for an ordinary user in the sandbox, opens from the desktop, and goes',
    async () => {
      execFileSync(process.execPath, ['scripts/deb.ts'], { cwd: PROJECT_DIR });
      const remove = () => execFileSync('dpkg', ['--purge', 'sideboard'], { stdio: 'ignore' });
      onTestFinished(remove);
      execFileSync('dpkg', ['--install', ...fs.globSync(`${PROJECT_DIR}/dist/sideboard-*.deb`)]);
      const user = { uid: 65534, gid: 65534 };
      await doTheMainJob({ executable: `${INSTALLED}/sideboard-app`, args: [], isPackaged: true, user });

      const { dir, dataDir } = makeDesk();
      const [deck] = writeFiles(dir, { 'Éowyn à cheval.dck': fixture('rangers.dck') });
      execFileSync('chown', ['-R', String(user.uid), dir]);
      const options = {
        ...user,
        env: { ...appEnv(dataDir), HOME: dir, XDG_CURRENT_DESKTOP: 'GNOME' },
        stdio: 'ignore',
      };
      spawn('gio', ['launch', '/usr/share/applications/sideboard.desktop'], options);
      await expect.poll(windowTitles).toContain('Games – Sideboard');
      spawn('xdg-open', [deck], options);
      await expect.poll(windowTitles).toContain('Éowyn à cheval');
      expect(fs.readFileSync(`/proc/${appProcessOf(dataDir)}/cmdline`, 'utf8')).not.toContain('no-sandbox');
      await quitAppOf(dataDir);

      remove();
      expect(
        [INSTALLED, '/usr/bin/sideboard', '/usr/share/applications/sideboard.desktop'].filter(fs.existsSync),
      ).toEqual([]);
    },
    300_000,
  );
});
