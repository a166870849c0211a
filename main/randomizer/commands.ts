import * as z from 'zod';
import { error } from '#shared/core/problem.ts';
import { freshSeed, seededRandom } from '#shared/core/random.ts';
import { grouped } from '#shared/core/words.ts';
import type { DrawRequest } from '#shared/randomizer/draw.ts';
import type { GamePack } from '#shared/randomizer/game.ts';
import {
  defaultOptions,
  type Options,
  ruleRequirement,
  sortRequirements,
  switchRequirements,
} from '#shared/randomizer/options.ts';
import { dealFrom, type DrawPlan, type Obstacle, planDraw } from '#shared/randomizer/plan.ts';
import { usualSize } from '#shared/randomizer/playbook.ts';
import { parseCode } from '#shared/randomizer/setup/code.ts';
import { cliCommand, type CliReport, commaList, wholeNumber } from '../core/cli-command.ts';
import { fromIdOrPath } from '../core/id-or-path.ts';
import { refuse } from '../core/refusal.ts';
import { type Drawn, drawn, toJson, toText, warningsOf } from './drawn.ts';
import { readGameAt } from './game-at-path.ts';
import { loadGame, wantedLocale } from './games.ts';
import { cardIdsOf, idsOf, modesOf, ruleOf } from './arguments.ts';
import { tableOf } from './table.ts';

const drawInput = z.object({
  game: z.string(),
  expansions: commaList,
  from: wholeNumber(1, 1_000_000).optional(),
  size: wholeNumber(1, 1_000_000).optional(),
  lock: commaList,
  ban: commaList,
  rule: z.array(z.string()).default([]),
  switch: commaList,
  players: wholeNumber(1, 12).optional(),
  setup: commaList,
  checklist: z.boolean().default(false),
  code: z.string().optional(),
  count: wholeNumber(1, 1_000_000).default(1),
  seed: wholeNumber(0, 2 ** 32 - 1).optional(),
});

type DrawInput = z.output<typeof drawInput>;

export const commands = [
  cliCommand({
    usage: 'draw <game>',
    summary: 'draw a random selection, such as a Dominion kingdom',
    options: {
      '--expansions <ids>...': 'draw from these; otherwise from those you own, or from all',
      '--from <n>': 'use only this many of them, picked at random',
      '--size <n>': 'how many cards, if not the game’s own number',
      '--lock <ids>...': 'cards that must be in it',
      '--ban <ids>...': 'cards that must not',
      '--rule <rule>...': 'FIELD=VALUE[,VALUE]:MIN..MAX, such as tag=village:1.. or price=2,3:2..4',
      '--switch <ids>...': 'the game’s own named rules, such as no-attacks',
      '--players <n>': 'how many play',
      '--setup <settings>...': 'such as colonies=never or landscapes=2',
      '--checklist': 'also list what to take out of the boxes',
      '--code <code>': 'show the set-up with this code, and draw nothing',
      '--count <n>': 'how many selections to draw',
      '--seed <n>': 'the same seed gives the same draws',
    },
    input: drawInput,
    run: async (input, context) => {
      const { value: game, problems } = await fromIdOrPath(
        input.game,
        { noun: 'game', kind: 'games' },
        (id) => loadGame(context, id),
        (path) => readGameAt(path, wantedLocale(context)),
      );
      const isInLibrary = game === loadGame(context, input.game);
      const options = isInLibrary ? tableOf(context, game).options : defaultOptions(game);
      const report =
        input.code === undefined ? draw(game, input, options) : recall(game, input.code, input, options);
      return { ...report, problems: [...problems, ...(report.problems ?? [])] };
    },
  }),
];

/** Of the saved options, only what is owned counts here. */
function requestOf(
  game: GamePack,
  input: DrawInput,
  { owned, missing }: Options,
  players: number,
): DrawRequest {
  const usesOwned = input.expansions.length === 0 && owned.length > 0;
  const given = idsOf(input.expansions, game.expansions, 'expansion');
  return {
    expansions: usesOwned ? owned : given.length > 0 ? given : game.expansions.map(({ id }) => id),
    missing: usesOwned ? missing : [],
    from: input.from ?? null,
    size: input.size ?? usualSize(game, players),
    locked: cardIdsOf(input.lock, game),
    banned: cardIdsOf(input.ban, game),
    ...sortRequirements(game, players, [
      ...switchRequirements(game, idsOf(input.switch, game.playbook.switches, 'switch')),
      ...input.rule.map((text) => ({ ...ruleRequirement(game, ruleOf(text, game)), title: text })),
    ]),
  };
}

function draw(game: GamePack, input: DrawInput, options: Options): CliReport {
  const players = input.players ?? defaultOptions(game).players;
  const { min, max } = game.playbook.players;
  if (players < min || players > max) refuse('usage', `${game.title} is for ${min} to ${max} players.`);

  const request = requestOf(game, input, options, players);
  const modes = modesOf(input.setup, game);
  const seed = input.seed ?? freshSeed();
  const dealer = { game, request, modes, players, stale: new Set<string>(), random: seededRandom(seed) };
  const draws: (Drawn & { possible: string })[] = [];
  for (let plan: DrawPlan | Obstacle | undefined; draws.length < input.count;) {
    if (!plan || request.from !== null) plan = planDraw(dealer, []);
    if ('obstacle' in plan) return impossible(plan);
    const setup = dealFrom(plan, dealer);
    if ('obstacle' in setup) return impossible(setup);
    draws.push({ ...drawn(game, setup, options), possible: plan.preferred.selections.possible.toString() });
  }

  const possible = draws[0]?.possible ?? '0';
  const within = request.from === null ? '' : ' in the expansions of the first draw';
  return {
    json: {
      possible,
      seed,
      draws: draws.map((one) => ({
        ...toJson(one, input.checklist),
        ...(request.from !== null && { expansions: one.setup.expansions, possible: one.possible }),
      })),
    },
    text: [
      ...draws.flatMap((one) => [...toText(one, input.checklist), '']),
      `${grouped(BigInt(possible))} possible${within}; seed ${seed}`,
    ],
    problems: warningsOf(game, draws, request.locked),
  };
}

function impossible({ code, obstacle }: Obstacle): CliReport {
  if (code === 'too-many-rules') refuse(code, obstacle);
  return { json: { possible: '0', draws: [] }, text: [], problems: [error(code, obstacle)], isNo: true };
}

function recall(game: GamePack, code: string, input: DrawInput, options: Options): CliReport {
  const setup = parseCode(game, code);
  if (!setup)
    return refuse('bad-code', `This code is mistyped, or was made with other data than your ${game.title}.`);
  const one = drawn(game, setup, options);
  return {
    json: { possible: '1', draws: [toJson(one, input.checklist)] },
    text: toText(one, input.checklist),
    problems: warningsOf(game, [one], []),
  };
}
