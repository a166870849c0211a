import * as z from 'zod';
import { fold } from '#shared/core/fold.ts';
import { listed } from '#shared/core/words.ts';
import { type Answer, type Answers, findSegment, parseAmount } from '#shared/score/answers.ts';
import { scoreTable } from '#shared/score/evaluate.ts';
import type { Control } from '#shared/score/module.ts';
import { cliCommand, columns } from '../core/cli-command.ts';
import { readSource } from '../core/files.ts';
import { fromIdOrPath } from '../core/id-or-path.ts';
import { orRefuse, refuse } from '../core/refusal.ts';
import { readWithinLimit } from './module-source.ts';
import { findModule } from './module-store.ts';

export const commands = [
  cliCommand({
    usage: 'score <module>',
    summary: 'work out one player’s score',
    options: { '--set <answer>...': 'TITLE=VALUE, with a segment by its label; #3 names the third control' },
    input: z.object({ module: z.string(), set: z.array(z.string()).default([]) }),
    run: async (input, { store }) => {
      const { value: module, problems } = await fromIdOrPath(
        input.module,
        { noun: 'module', kind: 'modules' },
        (id) => findModule(store, id)?.module,
        async (file) => orRefuse(readWithinLimit(await readSource(file))),
      );
      const answers: Answers = Object.fromEntries(
        input.set.map((setting) => parseSetting(setting, module.controls)),
      );
      // To answer one of an expansion's rows is to play with it.
      const expansions = module.controls.flatMap(({ expansion }, index) =>
        expansion && index in answers ? expansion : [],
      );
      const { total = 0, lines = [] } = scoreTable(module, [answers], expansions)[0] ?? {};
      return {
        json: { total, lines: lines.map(({ title, points, note }) => ({ title, points, note })) },
        text: columns([
          ...lines.map(({ title, points, note }) => [title, points, note ?? '']),
          ['Total', total],
        ]),
        problems,
      };
    },
  }),
];

function parseSetting(setting: string, controls: readonly Control[]): [number, Answer] {
  // A title or a label may hold an equals sign itself, so take the first split that names a control.
  const splits = [...setting.matchAll(/=/g)].map(({ index }) => ({
    name: setting.slice(0, index).trim(),
    value: setting.slice(index + 1).trim(),
  }));
  const split = splits.find(({ name }) => controlsNamed(name, controls).length > 0) ?? splits[0];
  if (!split) return refuse('usage', `--set takes TITLE=VALUE, and “${setting}” has no equals sign.`);

  const matches = controlsNamed(split.name, controls);
  const [match, second] = matches;
  if (!match) {
    const titles = controls.filter(({ type }) => type !== 'label').map(({ title }) => title);
    return refuse(
      'not-found',
      `The module has no control “${split.name}” to set. It has ${listed(titles, 40)}.`,
    );
  }
  if (second) {
    const numbers = listed(matches.map(([index]) => `#${index + 1}`));
    return refuse(
      'usage',
      `Several controls are called “${split.name}”. Name one by its number: they are ${numbers}.`,
    );
  }
  return [match[0], parseAnswer(match[1], split.value)];
}

function controlsNamed(name: string, controls: readonly Control[]): [number, Control][] {
  const settable = [...controls.entries()].filter(([, { type }]) => type !== 'label');
  const candidates = [
    settable.filter(([index]) => name === `#${index + 1}`),
    settable.filter(([, { title }]) => title === name),
    settable.filter(([, { title }]) => fold(title) === fold(name) && !name.startsWith('#')),
  ];
  return candidates.find((found) => found.length > 0) ?? [];
}

function parseAnswer(control: Control, value: string): Answer {
  if ('values' in control) {
    const message = `“${control.title}” has no segment “${value}”. It has ${listed(control.values, 40)}.`;
    return findSegment(control.values, value) ?? refuse('bad-answer', message);
  }
  const isNumber = parseAmount(value) !== null && !/[+*×x/÷=-]$/i.test(value);
  return isNumber ? value : refuse('bad-answer', `“${control.title}” takes a number, not “${value}”.`);
}
