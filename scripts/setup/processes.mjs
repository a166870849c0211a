import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectDir = fileURLToPath(new URL('../..', import.meta.url));
export const isRoot = process.getuid?.() === 0;

/** A set-up step that cannot go on. The message tells the user what to do. */
export class SetupError extends Error {}

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/**
 * Runs a program in the foreground.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {number} its exit code
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', ...options });
  if (error) throw new SetupError(`Could not run ${program}: ${error.message}`);
  return status ?? 1;
}

/**
 * Runs a step that must succeed. It prints to standard error, which keeps `--json` output clean.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {void}
 */
export function runStep(program, args, options = {}) {
  if (run(program, args, { cwd: projectDir, stdio: ['ignore', 2, 2], ...options }) !== 0) {
    throw new SetupError(`This step failed: ${[program, ...args].join(' ')}`);
  }
}

/**
 * @param {string} program
 * @returns {string | undefined}
 */
export function findOnPath(program) {
  const candidates = (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((folder) => path.join(folder, program));
  return candidates.find((file) => {
    try {
      accessSync(file, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/**
 * Runs a script's body, and shows a set-up error as its message alone.
 * @param {() => number} body returns the exit code
 * @returns {void}
 */
export function exitWith(body) {
  try {
    process.exitCode = body();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(error.message);
    process.exitCode = 2;
  }
}
