import type { ScoreModule } from '#shared/score/module.ts';
import { agricola } from './agricola.ts';
import { puertoRico } from './puerto-rico.ts';

/** By the name of the file, which is also the id that the library gives the module. */
export const MODULES: Record<string, ScoreModule> = { agricola, 'puerto-rico': puertoRico };
