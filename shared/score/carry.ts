// Takes answers from one version of a module to another.
import { type Answer, type Answers, findSegment } from './answers.ts';
import type { Control } from './module.ts';

/** For each row of the newer version, the index of the older row that it continues. */
export type RowMatches = (number | undefined)[];

/**
 * A row is known by its id, and else by its title. A file has no ids, so there a renamed row is known by
 * its variable, or by standing where a row of its kind has gone.
 */
export function matchRows(from: readonly Control[], to: readonly Control[]): RowMatches {
  const matches: RowMatches = to.map(() => undefined);
  const free = new Set([...from.keys()].filter((index) => from[index]?.type !== 'label'));
  const take = (index: number, old: number | undefined): void => {
    if (old !== undefined && free.delete(old)) matches[index] = old;
  };
  const unmatched = (): [number, Control][] =>
    [...to.entries()].filter(([index, { type }]) => type !== 'label' && matches[index] === undefined);
  const matchBy = (keyOf: (control: Control) => string | undefined): void => {
    const older = Map.groupBy(free, (index) => from[index] && keyOf(from[index]));
    older.delete(undefined);
    for (const [index, control] of unmatched()) take(index, older.get(keyOf(control))?.shift());
  };

  matchBy(({ rowId, title }) => rowId ?? title);
  matchBy(({ title }) => title);
  matchBy((control) => ('varname' in control ? control.varname : undefined));
  if (from.length !== to.length) return matches;
  let next = 0;
  for (const [index, { type, expansion, rowId }] of to.entries()) {
    if (type === 'label') continue;
    while (from[next]?.type === 'label') next++;
    const isAlike = from[next]?.type === type && from[next]?.expansion === expansion;
    if (matches[index] === undefined && rowId === undefined && isAlike) take(index, next);
    next = (matches[index] ?? next - 1) + 1;
  }
  return matches;
}

export function carryAnswers(
  answers: Answers,
  from: readonly Control[],
  to: readonly Control[],
  matches = matchRows(from, to),
): Answers {
  const carried: Answers = {};
  for (const [index, control] of to.entries()) {
    const oldIndex = matches[index] ?? -1;
    const [old, answer] = [from[oldIndex], answers[oldIndex]];
    const now = old && answer !== undefined ? carryAnswer(answer, old, control) : null;
    if (now !== null) carried[index] = now;
  }
  return carried;
}

function carryAnswer(answer: Answer, old: Control, control: Control): Answer | null {
  const oldLabels = 'values' in old ? old.values : [];
  const text = typeof answer === 'string' ? answer : (oldLabels[answer] ?? '');
  if (!('values' in control)) return text;
  const isRelabelled =
    typeof answer === 'number' &&
    oldLabels.length === control.values.length &&
    !oldLabels.includes(control.values[answer] ?? '');
  return findSegment(control.values, text) ?? (isRelabelled ? answer : null);
}

/** What becomes of the rows that someone has answered. */
export interface CarriedRows {
  renamed: { from: string; to: string }[];
  /** The titles of the rows that lose an answer. */
  dropped: string[];
}

export function carriedRows(
  players: readonly Answers[],
  from: readonly Control[],
  to: readonly Control[],
): CarriedRows {
  const matches = matchRows(from, to);
  const rows: CarriedRows = { renamed: [], dropped: [] };
  for (const [index, old] of from.entries()) {
    const answers = players.flatMap((own) => own[index] ?? []);
    if (answers.length === 0) continue;
    const now = to[matches.indexOf(index)];
    if (!now || answers.some((answer) => carryAnswer(answer, old, now) === null))
      rows.dropped.push(old.title);
    else if (now.title !== old.title) rows.renamed.push({ from: old.title, to: now.title });
  }
  return rows;
}
