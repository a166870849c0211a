// From a request to the selections that it allows, and a set-up dealt from them.
import { seededRandom } from '../core/random.ts';
import { listed } from '../core/words.ts';
import { explainConflict, TOO_LARGE } from './conflict.ts';
import { TooLarge } from './count/tracker.ts';
import { type DrawRequest, selectionsOf, settleExpansions } from './draw.ts';
import { avoiding } from './fresh.ts';
import { dealSetup, dealWhole } from './setup/deal.ts';
import type { Dealer } from './setup/dealer.ts';
import { type Counted, newSelections } from './setup/selection-choices.ts';
import type { Setup } from './setup/setup.ts';

export interface DrawPlan {
  /** With its expansions settled. */
  request: DrawRequest;
  /** The selections that have the fewest cards played lately, and how many that is. */
  preferred: Counted;
  repeats: number;
}

export interface Obstacle {
  code: 'impossible-draw' | 'too-many-rules';
  obstacle: string;
}

/** `played` has the cards of the games to avoid, newest first. */
export function planDraw(dealer: Dealer, played: string[][]): DrawPlan | Obstacle {
  const { game, request: wanted, random } = dealer;
  const trial = (request: DrawRequest, deal: typeof dealWhole): boolean => {
    const tester = { ...dealer, request, random: seededRandom(0) };
    return deal(tester, newSelections(tester, { request, selections: selectionsOf(game, request) })) !== null;
  };
  const givesWhole = (request: DrawRequest): boolean => trial(request, dealWhole);
  const chosen = wanted.setupRequirements.filter(({ isCondition }) => !isCondition);

  try {
    const request =
      (wanted.from !== null && givesWhole(wanted)
        ? settleExpansions(game, wanted, random, givesWhole)
        : null) ?? settleExpansions(game, wanted, random);
    const all = request && selectionsOf(game, request);
    if (!request || !all?.possible)
      return { code: 'impossible-draw', obstacle: explainConflict(game, wanted) };
    if (chosen.length > 0 && !trial(request, dealSetup)) return noSetupFits(request);
    if (played.length === 0) return { request, preferred: { request, selections: all }, repeats: 0 };
    const fresh = avoiding(game, request, played);
    const preferred = { request: fresh.request, selections: selectionsOf(game, fresh.request) };
    return { request, preferred, repeats: fresh.repeats };
  } catch (failure) {
    if (failure instanceof TooLarge) return { code: 'too-many-rules', obstacle: TOO_LARGE };
    throw failure;
  }
}

export function dealFrom(plan: DrawPlan, wanted: Dealer): Setup | Obstacle {
  const dealer = { ...wanted, request: plan.request };
  return dealSetup(dealer, newSelections(dealer, plan.preferred)) ?? noSetupFits(plan.request);
}

function noSetupFits({ setupRequirements }: DrawRequest): Obstacle {
  const titles = setupRequirements.filter(({ isCondition }) => !isCondition).map(({ title }) => `“${title}”`);
  const what = listed([...titles, 'the locks and bans', 'the chosen expansions']);
  return { code: 'impossible-draw', obstacle: `No set-up fits ${what} together.` };
}
