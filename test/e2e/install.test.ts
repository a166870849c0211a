import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PROJECT_DIR, writeFiles } from '../support/files.ts';
import { quitAppOf, windowTitles } from './desktop.ts';
import { appEnv } from './driver.ts';
import { makeDesk } from './fixtures.ts';

/** As in a user's own terminal, without what the npm that runs the tests has set for itself. */
const plainEnv = (dataDir) =>
  Object.fromEntries(
    Object.entries(appEnv(dataDir)).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|allow))|^NODE_ENV$/.test(name),
    ),
  );

const SOURCES = {
  'a tarball': (dir, run) => {
    run(PROJECT_DIR, 'npm', 'pack', '--pack-destination', dir);
    return fs.globSync(`${dir}/*.tgz`)[0];
  },
  // A new repository of the files as they are now, committed or not.
  'a git URL': (dir, run) => {
    const git = [
      'git',
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.invalid',
      `--git-dir=${dir}/repository.git`,
    ];
    run(dir, 'git', 'init', '--bare', '--quiet', 'repository.git');
    run(PROJECT_DIR, ...git, '--work-tree=.', 'add', '--all');
    run(PROJECT_DIR, ...git, '--work-tree=.', 'commit', '--quiet', '--message=All');
    return `git+${pathToFileURL(`${dir}/repository.git`)}`;
  },
};

describe.runIf(process.platform === 'linux')('npm install', { timeout: 900_000 }, () => {
  test.each(Object.entries(SOURCES))(
    'from %s gives a command that draws and opens its window',
    async (_what, make) => {
      const { dir, dataDir } = makeDesk();
      const env = plainEnv(dataDir);
      const run = (cwd, program, ...args) =>
        execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
      const user = path.dirname(writeFiles(dir, { 'user/package.json': '{}' })[0]);
      run(user, 'npm', 'install', '--no-audit', '--prefer-offline', make(dir, run));

      const sideboard = path.join(user, 'node_modules/.bin/sideboard');
      expect(JSON.parse(run(user, sideboard, 'draw', 'dominion', '--json')).draws[0].cards).toHaveLength(10);
      spawn(sideboard, { cwd: user, env, stdio: 'ignore' });
      onTestFinished(() => quitAppOf(dataDir));
      await expect.poll(windowTitles).toContain('Games – Sideboard');
    },
  );
});
