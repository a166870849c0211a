import { sample } from '../../core/random.ts';
import type { SetupStep } from '../playbook.ts';
import type { Dealer } from './dealer.ts';
import { cardsInUse, causesOf, type Extra, findStep, passes, type Setup, supplyOf } from './setup.ts';

/** A different pile for each cause, as far as there are piles. Earlier marks stay, and `spurned` does not come back. */
export function marksFor(
  { game, random }: Dealer,
  setup: Setup,
  step: SetupStep,
  earlier: readonly Extra[],
  spurned?: Extra,
): { marks: Extra[]; isShort: boolean } {
  const inUse = cardsInUse(game, setup);
  const causes = causesOf(game, setup, step, inUse);
  if (!causes) return { marks: [], isShort: false };
  const item = findStep(game, step.also);
  const piles = [
    ...supplyOf(game, setup).filter(passes(step.from)),
    ...(item && causesOf(game, setup, item, inUse) ? [item] : []),
  ].map(({ id }) => id);

  const kept = earlier.filter(
    (extra) => extra.step === step.id && piles.includes(extra.id) && causes.some(({ id }) => id === extra.by),
  );
  const free = piles.filter(
    (id) => ![...kept, spurned].some((extra) => extra?.step === step.id && extra.id === id),
  );
  const order = sample(random, free, free.length);
  const marks = causes.flatMap((cause) => {
    const id = kept.find(({ by }) => by === cause.id)?.id ?? order.pop();
    return id === undefined ? [] : { step: step.id, id, by: cause.id };
  });
  return { marks, isShort: marks.length < causes.length };
}
