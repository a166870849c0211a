import type { Campaign } from '#shared/campaign/campaign.ts';
import { type Roll, rollDice } from '#shared/campaign/dice/roll.ts';
import { countDice, DICE, readingOf } from '#shared/campaign/notation/dice.ts';
import { freshSeed, seededRandom } from '#shared/core/random.ts';
import type { CallContext } from '../core/calls.ts';
import { add, edit } from './edit.ts';
import { requireValue } from './notations.ts';
import { listCampaigns } from './store.ts';

const MOST_ROLLS = 200;
const MOST_FACES = 100;

/** Rolls, and notes it in the history of the campaign if there is one. */
export function roll(campaign: Campaign | null, text: string, name: string): Roll {
  const dice = requireValue(DICE, text);
  const { total, faces } = rollDice(dice, seededRandom(freshSeed()));
  const shown = { total, faces: faces.slice(0, MOST_FACES) };
  if (campaign) {
    add(campaign, 'rolls', { name, dice: DICE.write(dice), ...shown });
    campaign.rolls = campaign.rolls.slice(-MOST_ROLLS);
  }
  return shown;
}

export async function rollAnywhere(
  { store, platform }: CallContext,
  text: string,
  name: string,
): Promise<void> {
  const [last] = listCampaigns(store);
  const { total, faces } = last
    ? await edit(store, last.id, 'the roll', (campaign) => roll(campaign, text, name))
    : roll(null, text, name);
  const dice = requireValue(DICE, text);
  const shown =
    faces.map((face) => (face < 0 ? `(${-face})` : face)).join(', ') +
    (countDice(dice) > faces.length ? '…' : '');
  platform.tell({
    type: 'notice',
    text: `${name ? `${name}: ` : ''}${readingOf(dice) ?? DICE.write(dice)} rolled ${total}. Dice: ${shown}`,
  });
}
