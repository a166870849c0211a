import { type LotrCard, isErrata } from './card.ts';
import type { LotrGame } from './game.ts';
import type { LotrFormat } from './formats.ts';

/** What a format makes of one version of a card. */
export type Standing = 'legal' | 'restricted' | 'out-of-set' | 'banned' | 'needs-errata' | 'errata-not-used';

const pools = new WeakMap<LotrGame, Map<LotrFormat, CardPool>>();

export function poolOf(format: LotrFormat, cards: LotrGame): CardPool {
  const known = pools.get(cards) ?? new Map<LotrFormat, CardPool>();
  const pool = known.get(format) ?? new CardPool(format, cards);
  pools.set(cards, known.set(format, pool));
  return pool;
}

/** The cards of a format. Each is judged when it is first asked about, and once only. */
export class CardPool {
  readonly #format: LotrFormat;
  readonly #cards: LotrGame;
  readonly #banned: Set<string>;
  readonly #restricted: Set<string>;
  readonly #alsoLegal: Set<string>;
  readonly #standings = new Map<LotrCard, Standing>();

  constructor(format: LotrFormat, cards: LotrGame) {
    const originals = (ids: string[]): Set<string> =>
      new Set(ids.map((id) => cards.get(id)?.originalId ?? id));
    this.#format = format;
    this.#cards = cards;
    this.#banned = originals(format.banned);
    this.#restricted = originals(format.restricted);
    this.#alsoLegal = originals(format.alsoLegal);
  }

  standing(card: LotrCard): Standing {
    let standing = this.#standings.get(card);
    if (standing === undefined) this.#standings.set(card, (standing = this.#judge(card)));
    return standing;
  }

  /** The version of a card that this format plays: the errata version where it uses one, else a printing. */
  versionToPlay(card: LotrCard): LotrCard {
    const versions = this.#cards.versionsOf(card);
    const errata = versions.find((one) => isErrata(one) && this.#format.pcErrataForSets.includes(one.set));
    return errata ?? (isErrata(card) ? (versions[0] ?? card) : card);
  }

  /** Whether some version of the card can be in a legal deck. */
  allows(card: LotrCard): boolean {
    const { sitePath, requiresMap } = this.#format;
    if (card.type === 'Site' && sitePath !== 'anyOneBlock' && card.block !== sitePath) return false;
    if (card.type === 'Map' && !requiresMap) return false;
    const standing = this.standing(card);
    return standing !== 'out-of-set' && standing !== 'banned';
  }

  /** What a player should know before adding the card, if anything. */
  caveat(card: LotrCard): string | undefined {
    const { name } = this.#format;
    const standing = this.standing(card);
    if (standing === 'banned') return `On the X-list of ${name}`;
    if (!this.allows(card)) return `Not played in ${name}`;
    if (standing === 'restricted') return `On the R-list of ${name}`;
    if (standing === 'needs-errata') return `${name} uses the errata version`;
    return standing === 'errata-not-used' ? `${name} uses the printed version` : undefined;
  }

  #judge(card: LotrCard): Standing {
    if (!this.#alsoLegal.has(card.originalId)) {
      if (!this.#cards.versionsOf(card).some(({ set }) => this.#format.sets.includes(set)))
        return 'out-of-set';
      if (this.#banned.has(card.originalId)) return 'banned';
    }
    if (this.versionToPlay(card) !== card) return isErrata(card) ? 'errata-not-used' : 'needs-errata';
    return this.#restricted.has(card.originalId) ? 'restricted' : 'legal';
  }
}
