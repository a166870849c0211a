// The two engines side by side. With SIDEBOARD_CORPUS set, five games of GGP.org's are measured too.
import fs from 'node:fs';
import path from 'node:path';
import { grouped } from '#shared/core/words.ts';
import { plainEngine } from '#shared/play/engine/plain.ts';
import { measureRate } from '#shared/play/engine/rate.ts';
import { readRules } from '#shared/play/gdl/read.ts';
import { PROJECT_DIR } from '../support/files.ts';

const SHIPPED = ['tic-tac-toe', 'four-in-a-row', 'breakthrough', 'reversi', 'peg-solitaire'];
const PUBLIC = ['ticTacToe', 'connectFour', 'breakthrough', 'reversi', 'speedChess'];
const SECONDS = 2;

export default function () {
  for (const id of SHIPPED) compare(id, path.join(PROJECT_DIR, 'data/play', id, 'rules.kif'));
  if (!process.env.SIDEBOARD_CORPUS) return;
  for (const name of PUBLIC) {
    const dir = path.resolve(process.env.SIDEBOARD_CORPUS, 'ggp/games', name);
    const { rulesheet } = JSON.parse(fs.readFileSync(path.join(dir, 'trace.json'), 'utf8'));
    compare(`GGP.org's ${name}`, path.join(dir, rulesheet));
  }
}

function compare(name, file) {
  const rules = readRules({ file, bytes: fs.readFileSync(file) }).value;
  const [network, plain] = [measureRate(rules, SECONDS), measureRate(rules, SECONDS, plainEngine)];
  const [fast, slow, ratio] = [
    network.statesPerSecond,
    plain.statesPerSecond,
    network.statesPerSecond / plain.statesPerSecond,
  ].map((value) => grouped(Math.round(value)));
  console.log(
    `  ${name}: ${network.engine} ${fast} states a second, ${ratio} × plain (${slow}); prepared in ${network.prepareMs.toFixed(0)} ms`,
  );
}
