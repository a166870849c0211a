import type { Rules } from '../gdl/rules.ts';
import type { Engine } from './game.ts';
import { plainEngine } from './plain.ts';

export function prepareEngine(rules: Rules): Engine {
  return plainEngine(rules);
}
