import type { Control, ScoreModule } from '#shared/score/module.ts';
import {
  award,
  BLUE,
  count,
  GREEN,
  heading,
  info,
  most,
  points,
  TIE_HEADING,
  withExpansion,
} from './parts.ts';

const BLUE_SIDE = 'Blue goal side';

/** Round 4 is typed in, because the sources disagree on its third place. */
const GREEN_GOALS = [
  [4, 1, 0],
  [5, 2, 1],
  [6, 3, 2],
].map((places, index) => ({
  title: `Round ${index + 1} goal items`,
  variable: `round ${index + 1} items`,
  places,
}));

export const wingspan: ScoreModule = {
  info: info('Wingspan'),
  controls: [
    heading('Birds and cards', BLUE),
    points('Bird points'),
    points('Bonus card points'),
    points('Eggs'),
    points('Cached food'),
    points('Tucked cards'),
    heading('Round goals', GREEN),
    ...[
      ...GREEN_GOALS.map(({ title, variable }) => count(title, variable)),
      points('Round 4 goal points'),
    ].map((control) => ({ ...control, unless: BLUE_SIDE })),
    ...withExpansion<Control>(
      BLUE_SIDE,
      ...[1, 2, 3, 4].map((round): Control => ({
        type: 'textbox',
        title: `Round ${round} blue goal items`,
        min: 0,
        max: 5,
      })),
    ),
    TIE_HEADING,
    count('Unused food', 'food'),
  ],
  calcs: GREEN_GOALS.map(({ title, variable, places }) => ({
    ...award(title, variable, { points: places, ties: 'share', atLeast: 1 }),
    unless: BLUE_SIDE,
  })),
  tieBreakers: [most('Most unused food', 'food')],
};
