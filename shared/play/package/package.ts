// A GGP.org game package. These types are stored as JSON, so only ever add to them.
import { encodeText } from '../../core/text.ts';

export const METADATA = 'METADATA';

export const RESOURCES = ['rulesheet', 'stylesheet', 'user_interface', 'description', 'icon'] as const;
export type Resource = (typeof RESOURCES)[number];

export type Resources = Partial<Record<Resource, string>> & { rulesheet: string };

export type Fields = Record<string, unknown>;

/** A package's files by their paths inside it, such as `v1/chess.kif`. */
export type PackageFiles = ReadonlyMap<string, Uint8Array>;

/** One version of a package. */
export interface Edition {
  version: number;
  title: string;
  /** From the rulesheet, in its order and spelling. */
  roles: string[];
  description: string;
  /** Those that the package really has, by their paths inside it. */
  resources: Resources;
  /** Every field of its METADATA. */
  fields: Fields;
}

/** Oldest first, and never empty. */
export type Editions = readonly [Edition, ...Edition[]];

export function writeMetadata(fields: Fields): Uint8Array {
  return encodeText(`${JSON.stringify(fields, null, 2)}\n`);
}

export function newestOf(editions: Editions): Edition {
  return editions.at(-1) ?? editions[0];
}

/** The fields that the format does not define, as text, with any `x-` taken off. */
export function otherFields({ fields }: Edition): [name: string, value: string][] {
  const defined: readonly string[] = [...RESOURCES, 'gameName', 'numRoles', 'version', 'roleNames'];
  return Object.entries(fields)
    .filter(([field]) => !defined.includes(field))
    .map(([field, value]) => [
      field.replace(/^x-/, ''),
      typeof value === 'string' ? value : JSON.stringify(value),
    ]);
}

/** For a game that gives no name: `nineBoard_ticTacToe` is `Nine Board Tic Tac Toe`. */
export function titleFromName(name: string): string {
  const words = name.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L}{2})(?=\d)/gu, ' ').split(/[\s_-]+/);
  return (
    words
      .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
      .join(' ')
      .trim() || name
  );
}
