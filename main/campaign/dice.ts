import { diceShown, type Roll, rollDice } from '#shared/campaign/dice/roll.ts';
import { countDice } from '#shared/campaign/dice/terms.ts';
import { readingOf } from '#shared/campaign/dice/write.ts';
import { DICE } from '#shared/campaign/notation/dice.ts';
import { freshSeed, seededRandom } from '#shared/core/random.ts';
import type { CallContext } from '../core/calls.ts';
import type { Draft } from './draft.ts';
import { edit } from './edit.ts';
import { requireValue } from './notations.ts';
import { campaignTitles } from './titles.ts';

const MOST_ROLLS = 200;
const MOST_FACES = 100;

/** Rolls, and notes it in the history of the campaign if there is one. */
export function roll(draft: Draft | null, text: string, name: string): Roll {
  const dice = requireValue(DICE, text);
  const { total, faces } = rollDice(dice, seededRandom(freshSeed()));
  const shown = { total, faces: faces.slice(0, MOST_FACES) };
  if (draft) {
    draft.add('rolls', { name, dice: DICE.write(dice), ...shown });
    for (const { id } of draft.where('rolls').slice(0, -MOST_ROLLS)) draft.delete('rolls', id);
  }
  return shown;
}

export async function rollAnywhere(
  { store, platform }: CallContext,
  text: string,
  name: string,
): Promise<void> {
  const [last] = campaignTitles(store);
  const { total, faces } = last
    ? await edit(store, last.id, 'the roll', (draft) => roll(draft, text, name))
    : roll(null, text, name);
  const dice = requireValue(DICE, text);
  const shown =
    diceShown(dice, faces)
      .map(({ face, isKept }) => (isKept ? face : `(${face})`))
      .join(', ') + (countDice(dice) > faces.length ? '…' : '');
  platform.tell({
    type: 'notice',
    text: `${name ? `${name}: ` : ''}${readingOf(dice) ?? DICE.write(dice)} rolled ${total}. Dice: ${shown}`,
  });
}
