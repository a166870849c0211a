import type { XmlElement } from '../core/xml/tree.ts';
import type { Playbook } from './playbook.ts';

/** Sideboard's additions to GameRandomizer XML carry this prefix. A strict export leaves them out. */
export const OUR_PREFIX = 'sb:';
export const OUR_NAMESPACE = { 'xmlns:sb': 'urn:sideboard:randomizer' };

/** Attributes and elements that we do not know, kept so that they survive a read and a write. */
export interface Unknown {
  attributes: Record<string, string>;
  elements: XmlElement[];
}

interface FileHeader {
  id: string;
  title: string;
  /** `en` or `en_US`, which is also the name of the file's folder. */
  locale: string;
  revision: number | null;
  unknown?: Unknown;
}

/** A `__game.xml`. */
export interface GameInfo extends FileHeader {
  kind: 'game';
  selectionSize: number;
  playbook?: Playbook;
}

/** From the attributes `sb:family`, `sb:singly` and `sb:spoiler`. */
export interface BoxTraits {
  /** The editions of one product share it. */
  family?: string;
  /** Its cards are owned one by one. */
  singly?: true;
  /** It stays out of draws until it is ticked. */
  spoiler?: true;
}

export interface Expansion extends FileHeader, BoxTraits {
  kind: 'expansion';
  gameId: string;
  preference: number | null;
  cards: ExpansionCard[];
}

export interface ExpansionCard {
  id: string;
  title: string;
  /** Text, not a number: `3+`, `?` and `X` are prices too. */
  price: string;
  /** From `sb:types`. */
  types: string[];
  tags?: string[];
  /** What it brings into the set-up, for the playbook to test. */
  needs?: string[];
  /** Other names that it is known by, such as that of a later printing. */
  aliases?: string[];
  /** Only for an `<sb:extra>`, which set-up may deal but a selection never has. */
  kind?: string;
  unknown?: Unknown;
}

export type GameFile = GameInfo | Expansion;

export function commaSeparated(text: string | undefined): string[] {
  return (text ?? '')
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);
}

export function gameIdOf(file: GameFile): string {
  return file.kind === 'game' ? file.id : file.gameId;
}

/** Where the specification wants a file: game, locale, file name. */
export function placeOf(file: GameFile): [string, string, string] {
  return [gameIdOf(file), file.locale, `${file.kind === 'game' ? '__game' : file.id}.xml`];
}

export function placeKey(file: GameFile): string {
  return placeOf(file).join('/');
}
