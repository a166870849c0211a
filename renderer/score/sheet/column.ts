import type { Answer, Answers } from '#shared/score/answers.ts';
import type { Score } from '#shared/score/evaluate.ts';
import type { Row } from '#shared/score/rows.ts';
import { nameOfPlayer, type SheetPlayer } from '#shared/score/sheet.ts';
import { toneOf } from '../../library/players/colours.ts';

/** What the cells of one player show. */
export interface Column {
  seat: number;
  name: string;
  tone: string;
  answers: Answers;
  /** The points of each control and of each calc, by its index. */
  points: Record<'control' | 'calc', (number | undefined)[]>;
}

export interface Cell extends Pick<Column, 'seat' | 'name' | 'tone'> {
  answer: Answer | undefined;
  points: number | undefined;
}

export function columnOf(player: SheetPlayer, score: Score | undefined): Column {
  const points: Column['points'] = { control: [], calc: [] };
  for (const line of score?.lines ?? []) points[line.from][line.index] = line.points;
  return {
    seat: player.seat,
    name: nameOfPlayer(player),
    tone: toneOf(player),
    answers: player.answers,
    points,
  };
}

export function cellOf(row: Row, column: Column): Cell {
  const { seat, name, tone, answers } = column;
  return { seat, name, tone, answer: row.control && answers[row.index], points: pointsIn(row, column) };
}

/** Undefined if the row awards none. */
export function pointsIn(row: Row, { points }: Column): number | undefined {
  return row.calc === undefined ? row.control && points.control[row.index] : points.calc[row.calc];
}
