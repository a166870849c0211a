import fs from 'node:fs';
import path from 'node:path';
import { findSegment } from '#shared/score/answers.ts';
import { scoreTable } from '#shared/score/evaluate.ts';
import { readModule } from '#shared/score/read.ts';
import { PROJECT_DIR, source } from '#test/support/files.ts';

export const DIR = path.join(PROJECT_DIR, 'data/modules');
export const load = (id) => readModule(source(fs.readFileSync(path.join(DIR, `${id}.plist`)))).value;

/** Each player is written `Title=value; Title=value`. */
export function play(id, ...players) {
  return playWith(id, [], ...players);
}

export function playWith(id, expansions, ...players) {
  const module = load(id);
  const answer = (setting) => {
    const [title, value] = setting.split('=');
    const index = module.controls.findIndex((control) => control.title === title && control.type !== 'label');
    const { values } = module.controls[index];
    return [index, values ? findSegment(values, value) : value];
  };
  const answers = players.map((text) => Object.fromEntries(text.split('; ').filter(Boolean).map(answer)));
  return scoreTable(module, answers, expansions);
}
