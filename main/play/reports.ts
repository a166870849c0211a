// What `play trace` and `play bench` print.
import { grouped } from '#shared/core/words.ts';
import { plainEngine } from '#shared/play/engine/plain.ts';
import { prepareEngine } from '#shared/play/engine/prepare.ts';
import { measureRate } from '#shared/play/engine/rate.ts';
import { trace } from '#shared/play/engine/trace.ts';
import { readRules } from '#shared/play/gdl/read.ts';
import { RulesError } from '#shared/play/gdl/rules-error.ts';
import type { Rules } from '#shared/play/gdl/rules.ts';
import { newestOf } from '#shared/play/package/package.ts';
import { type CliReport, columns } from '../core/cli-command.ts';
import { fromIdOrPath } from '../core/id-or-path.ts';
import { orRefuse, Refusal } from '../core/refusal.ts';
import type { Store } from '../store/store.ts';
import { rulesheetAtPath } from './packages/at-path.ts';
import { rulesheetOf } from './packages/rulesheet.ts';
import { findPackage } from './packages/store.ts';

const ENGINES = { plain: plainEngine, network: prepareEngine };

interface Choice {
  game: string;
  engine: keyof typeof ENGINES;
}

export function traceReport(
  store: Store,
  { game, engine, seed }: Choice & { seed: number },
): Promise<CliReport> {
  return withRules(store, game, (rules) => {
    const playout = trace(ENGINES[engine](rules).game, seed);
    const { moves, goals } = playout;
    const rows = [['', ...rules.roles], ...moves.map((joint, turn) => [turn + 1, ...joint])];
    return {
      json: { ...playout, seed, roles: rules.roles.map((role) => role.toLowerCase()) },
      text: goals
        ? columns([...rows, ['Score', ...goals.map(String)]])
        : [...columns(rows), 'The game has not ended.'],
    };
  });
}

export function benchReport(
  store: Store,
  { game, engine, seconds }: Choice & { seconds: number },
): Promise<CliReport> {
  return withRules(store, game, (rules) => {
    const rate = measureRate(rules, seconds, ENGINES[engine]);
    const rounded = (value: number): string => (value < 10 ? value.toFixed(2) : grouped(Math.round(value)));
    return {
      json: rate,
      text: columns([
        ['Engine', rate.engine],
        ['Prepared in', `${grouped(Math.round(rate.prepareMs))} ms`],
        ['Playouts a second', rounded(rate.playoutsPerSecond)],
        ['States a second', rounded(rate.statesPerSecond)],
      ]),
    };
  });
}

async function withRules(
  store: Store,
  game: string,
  report: (rules: Rules) => CliReport,
): Promise<CliReport> {
  const { value: rulesheet, problems } = await fromIdOrPath(
    game,
    { noun: 'package', kind: 'packages' },
    (id) => {
      const stored = findPackage(store, id);
      return (
        stored && rulesheetOf(store, { ...stored, packageId: stored.id, edition: newestOf(stored.editions) })
      );
    },
    rulesheetAtPath,
  );
  try {
    return { ...report(orRefuse(readRules(rulesheet)).value), problems };
  } catch (failure) {
    throw failure instanceof RulesError ? new Refusal([failure.problem]) : failure;
  }
}
