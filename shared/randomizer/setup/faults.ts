// What is wrong with a set-up: by the game's own rules, and by those that the user has chosen since it was drawn.
import { demandsOf, type DrawRequest, type Requirement } from '../draw.ts';
import type { GameCard, GamePack } from '../game.ts';
import { conditionsFor } from '../options.ts';
import type { SetupStep } from '../playbook.ts';
import { shortfall, tally } from '../rule.ts';
import { ruledOutBy } from './dealer.ts';
import { setupRulesOf } from './setup-rules.ts';
import { cardsInUse, cardsOf, causesOf, countOf, type Setup } from './setup.ts';

/** A sentence for each thing that is called for and missing, and for each of the game's conditions that is broken. */
export function faultsOf(game: GamePack, setup: Setup): string[] {
  const inUse = cardsInUse(game, setup);
  const { onSelection, onSetup } = conditionsFor(game, setup.players);
  const broken = [
    ...setupRulesOf(game, onSelection).filter(
      ({ demand }) => shortfall(demand, cardsOf(game, setup.cards)) > 0,
    ),
    ...setupRulesOf(game, onSetup).filter(({ demand }) => shortfall(demand, inUse) > 0),
  ];
  return [
    ...game.playbook.steps.flatMap((step) => unmet(game, setup, step, inUse)),
    ...broken.map(({ requirement }) => `This set-up breaks a rule of the game: ${requirement.title}.`),
  ];
}

function unmet(game: GamePack, setup: Setup, step: SetupStep, inUse: GameCard[]): string[] {
  const causes = (step.kind === 'pick' || step.kind === 'mark') && causesOf(game, setup, step, inUse);
  if (!causes) return [];
  const dealt = setup.extras.filter((extra) => extra.step === step.id);
  if (step.kind === 'mark') {
    return causes
      .filter(({ id }) => !dealt.some(({ by }) => by === id))
      .map(({ title }) => `${title} needs a pile to go with, and none fits.`);
  }
  const wanted = step.place === 'deck' ? 1 : (countOf(game, step.id, setup.players, inUse) ?? 1);
  if (dealt.length >= wanted) return [];
  const cause = causes[0] ? `, which ${causes[0].title} calls for` : '';
  return [`No unused card in the chosen expansions fits as “${step.title}”${cause}.`];
}

export interface Breach {
  /** The rule's title, or null for a ban. */
  title: string | null;
  /** The cards of which it allows fewer. Empty if it wants more of something. */
  cards: string[];
}

export function breachesOf(game: GamePack, setup: Setup, request: DrawRequest): Breach[] {
  const drawn = cardsOf(game, setup.cards);
  const inUse = cardsInUse(game, setup);
  const extras = inUse.filter((card) => !drawn.includes(card) && !request.locked.includes(card.id));
  const breach = (requirement: Requirement, cards: GameCard[], ruledOut: GameCard[]): Breach[] => {
    const broken = demandsOf([requirement]).filter((demand) => shortfall(demand, cards) > 0);
    const overrun = broken.flat().filter((limit) => tally(limit, cards) > limit.max);
    const culprits = [...cards.filter((card) => overrun.some(({ test }) => test(card))), ...ruledOut];
    return broken.length + ruledOut.length > 0
      ? [{ title: requirement.title, cards: culprits.map(({ id }) => id) }]
      : [];
  };
  const isChosen = ({ isCondition }: Requirement): boolean => !isCondition;
  const banned = inUse.map(({ id }) => id).filter((id) => request.banned.includes(id));
  return [
    ...request.requirements
      .filter(isChosen)
      .flatMap((one) => breach(one, drawn, extras.filter(ruledOutBy(one, drawn)))),
    ...request.setupRequirements.filter(isChosen).flatMap((one) => breach(one, inUse, [])),
    ...(banned.length > 0 ? [{ title: null, cards: banned }] : []),
  ];
}
