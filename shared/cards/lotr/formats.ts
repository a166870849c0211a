import table from '../../../data/lotr/formats.json' with { type: 'json' };
import type { GameFormat } from '../definition.ts';

/** A way to play, as Gemp defines it. Cards are given by id, and stand for all their printings. */
export interface LotrFormat extends GameFormat {
  /** A block of sites, or `anyOneBlock`. */
  sitePath: string;
  requiresMap: boolean;
  minDrawDeck: number;
  equalSides: boolean;
  maxPerTitle: number;
  banned: string[];
  restricted: string[];
  /** Cards that skip the checks of set and X-list. */
  alsoLegal: string[];
  /** The sets whose errata versions take the place of the originals. */
  pcErrataForSets: string[];
}

/** Roughly from the narrowest to the widest, with the variants last. */
export const FORMATS: readonly LotrFormat[] = table.formats;

/** The block of sites that each Map calls for. */
export const MAP_BLOCKS: Readonly<Record<string, string>> = table.mapSitePath;
