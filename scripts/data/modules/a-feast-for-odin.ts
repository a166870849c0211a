import type { ScoreModule } from '#shared/score/module.ts';
import { BLUE, bonus, each, GOLD, GREEN, heading, info, points, RED, rows } from './parts.ts';

export const feastForOdin: ScoreModule = {
  info: info('A Feast for Odin'),
  ...rows(
    heading('Ships', BLUE),
    each('Whaling boats', 3),
    each('Knarrs', 5),
    each('Longships', 8),
    each('Emigrated knarrs', 18),
    each('Emigrated longships', 21),
    heading('Land and buildings', GREEN),
    points('Exploration board points'),
    each('Sheds', 8),
    each('Stone houses', 10),
    each('Long houses', 17),
    heading('Animals and wealth', GOLD),
    each('Sheep', 2),
    each('Pregnant sheep', 3),
    each('Cattle', 3),
    each('Pregnant cattle', 4),
    points('Occupation points'),
    points('Silver'),
    points('Final income'),
    bonus('English Crown', 2, { exclusive: true }),
    heading('Points lost', RED),
    each('Uncovered on the home board', -1),
    each('Uncovered on exploration boards', -1),
    each('Uncovered in sheds and houses', -1),
    each('Thing penalties', -3),
  ),
};
