export type { LotrGame as CardIndex } from '../cards/lotr/game.ts';
