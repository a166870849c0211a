import fs from 'node:fs';
import path from 'node:path';
import { formatProblem } from '#shared/core/problem.ts';
import { plainEngine } from '#shared/play/engine/plain.ts';
import { prepareEngine } from '#shared/play/engine/prepare.ts';
import { readRules } from '#shared/play/gdl/read.ts';
import { PROJECT_DIR, source } from '#test/support/files.ts';

export function read(text) {
  return readRules(source(text, 'game.kif'));
}

export function rulesOf(text) {
  const { value, problems } = read(text);
  if (!value) throw new Error(problems.map(formatProblem).join('\n'));
  return value;
}

export function shippedText(id) {
  return fs.readFileSync(path.join(PROJECT_DIR, 'data/play', id, 'rules.kif'), 'utf8');
}

export function shipped(id) {
  return rulesOf(shippedText(id));
}

export function networkEngine(rules) {
  const engine = prepareEngine(rules);
  if (engine.kind !== 'network') throw new Error('The game was not compiled.');
  return engine;
}

export const ENGINES = [
  ['plain', plainEngine],
  ['network', networkEngine],
];

/** Plays moves of a game in which roles take turns; whoever cannot make the move makes their only one. */
export function after(game, moves, start = game.initial()) {
  return moves.reduce((state, move) => {
    const joint = game.legal(state).map((legal) => (legal.includes(move) ? move : legal[0]));
    if (!joint.includes(move)) throw new Error(`Nobody can play ${move}.`);
    return game.next(state, joint);
  }, start);
}

export function jointMoves(game, state) {
  return game
    .legal(state)
    .reduce((joints, legal) => joints.flatMap((joint) => legal.map((move) => [...joint, move])), [[]]);
}
