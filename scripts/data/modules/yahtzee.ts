import type { Control, ScoreModule } from '#shared/score/module.ts';
import { BLUE, heading, info, number, onlyIf, RED, rows, scale, table, times } from './parts.ts';

/** A box whose points also count towards a bonus. */
function box(title: string, varname: string, scores: number[]): Control {
  return { type: 'segVar', title, varname, values: scores.map(String), points: scores, cpoints: scores };
}

function allDice(title: string): Control {
  return { type: 'textbox', title, min: 0, max: 30 };
}

export const yahtzee: ScoreModule = {
  info: info('Yahtzee'),
  ...rows(
    heading('Upper section', BLUE),
    ...['Ones', 'Twos', 'Threes', 'Fours', 'Fives', 'Sixes'].map((title, index) =>
      box(
        title,
        'upper section',
        [0, 1, 2, 3, 4, 5].map((dice) => dice * (index + 1)),
      ),
    ),
    table('Upper bonus', 'upper section', { '63+': 35 }),
    heading('Lower section', RED),
    allDice('Three of a kind'),
    allDice('Four of a kind'),
    scale('Full house', ['0', '25'], [0, 25]),
    scale('Small straight', ['0', '30'], [0, 30]),
    scale('Large straight', ['0', '40'], [0, 40]),
    box('Yahtzee', 'yahtzee', [0, 50]),
    allDice('Chance'),
    number('Further Yahtzees', { min: 0, max: 12 }),
    onlyIf('yahtzee', times('Further Yahtzees', 'Further Yahtzees', 100)),
  ),
};
