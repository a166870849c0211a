import { slug } from '../../core/fold.ts';
import type { Card } from '../card.ts';

/** One printing of a Lord of the Rings TCG card. data/lotr/README.md explains the columns behind it. */
export interface LotrCard extends Card {
  /** What is printed on it. Tengwar, errata and a few other printings share theirs with the original. */
  collectorInfo: string;
  /** The card's keys in Gemp (`1_89`) and Lackey (`LOTR01089`). Empty where the program lacks it. */
  gempId: string;
  lackeyId: string;
  rarity: string;
  number: number;
  unique: boolean;
  /** Empty for sites, Rings and Maps. */
  side: 'Free Peoples' | 'Shadow' | '';
  culture: string;
  type: string;
  race: string;
  itemClass: string;
  keywords: string[];
  phases: string[];
  /** The cost; on a site, the Shadow number. */
  twilight: number | null;
  strength: number | null;
  vitality: number | null;
  resistance: number | null;
  signet: string;
  siteNumber: number | null;
  /** Set on sites only. */
  block: string;
  home: string;
  ringBearer: boolean;
  /** What the limit on copies counts by. */
  titleKey: string;
  printing: string;
}

export function isErrata(card: LotrCard): boolean {
  return card.printing === 'PC errata';
}

/** `Gondor companion`, `Fellowship site 3`. */
export function describeCard({ culture, type, block, siteNumber }: LotrCard): string {
  if (type === 'Site') return `${block} site ${siteNumber ?? ''}`.trim();
  return culture ? `${culture} ${type.toLowerCase()}` : type;
}

/** The name of the card's colour: its culture, or its type where it has none. */
export function toneOf({ culture, type }: LotrCard): string {
  return slug(culture || type);
}
