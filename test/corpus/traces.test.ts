// The reference playouts were computed by ggp-base's prover. `SOURCES.md` beside them says how.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { plainEngine } from '#shared/play/engine/plain.ts';
import { prepareEngine } from '#shared/play/engine/prepare.ts';
import { trace } from '#shared/play/engine/trace.ts';
import { readRules } from '#shared/play/gdl/read.ts';
import { corpusFiles } from './corpus.ts';

/** These cannot be compiled within the budgets. Every other game must be. */
const PLAIN_ONLY = [
  'colonelBlotto',
  'colonelBlottoVariant2',
  'crisscross',
  'crissrace',
  'laikLee_hex',
  'merrills',
  'mummymaze1p',
  'pancakes88',
  'racer4',
  'ruleDepthExponential',
  'sudoku',
];

const games = corpusFiles('ggp/games').map((dir) => ({ name: path.basename(dir), dir }));
const traced = games.filter(({ dir }) => fs.existsSync(path.join(dir, 'trace.json')));

function rulesIn(file) {
  const { value, problems } = readRules({ file, bytes: fs.readFileSync(file) });
  expect(problems).toEqual([]);
  return value;
}

test('223 games have reference playouts', () => {
  expect(traced).toHaveLength(223);
});

test.each(traced)('both engines reproduce the playouts of $name', ({ name, dir }) => {
  const { rulesheet, roles, playouts } = JSON.parse(fs.readFileSync(path.join(dir, 'trace.json'), 'utf8'));
  const rules = rulesIn(path.join(dir, rulesheet));
  expect(rules.roles.map((role) => role.toLowerCase())).toEqual(roles);
  const engines = [plainEngine(rules), prepareEngine(rules)];
  for (const { game } of engines)
    for (const { seed, ...playout } of playouts) expect(trace(game, seed)).toEqual(playout);
  expect(engines[1].kind).toBe(PLAIN_ONLY.includes(name) ? 'plain' : 'network');
});

test.each(games.filter((game) => !traced.includes(game)))(
  '$name, too slow for the reference, is played',
  ({ dir }) => {
    const newest = fs
      .readdirSync(dir, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.kif'));
    const file = newest.findLast((name) => /^v\d/.test(name)) ?? newest[0];
    expect(trace(plainEngine(rulesIn(path.join(dir, file))).game, 1).terminal).toBe(true);
  },
);
