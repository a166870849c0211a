import type { ScoreModule } from '#shared/score/module.ts';
import { GOLD, heading, info, most, number, rows, TIE_HEADING } from './parts.ts';

export const viticulture: ScoreModule = {
  info: info('Viticulture'),
  ...rows(
    heading('Score track', GOLD),
    { type: 'textbox', title: 'Victory points', min: -5 },
    TIE_HEADING,
    number('Lira'),
    number('Value of wine in the cellar'),
    number('Value of grapes on the crush pad'),
  ),
  tieBreakers: [
    most('Most lira', 'Lira'),
    most('Most valuable wine', 'Value of wine in the cellar'),
    most('Most valuable grapes', 'Value of grapes on the crush pad'),
  ],
};
