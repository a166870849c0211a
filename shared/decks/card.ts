export { fullName, isOriginal } from '../cards/card.ts';
export { describeCard, isErrata, type LotrCard as Card, toneOf } from '../cards/lotr/card.ts';
