import * as z from 'zod';
import { FIELD_KINDS, FIELD_ROLES, type Field, type GameDefinition } from '../cards/definition.ts';
import type { CardTables } from '../cards/lotr/tables.ts';
import type { Problem } from '../core/problem.ts';
import { call } from './contract.ts';

export type CardGamesTopic = 'card-games' | 'card-pictures';

export interface CardGameSummary extends Pick<GameDefinition, 'id' | 'title' | 'family' | 'outsideIds'> {
  printings: number;
}

/** Its large parts are JSON still, so that neither main nor a window reads more of them than it needs. */
export type SentGame = { edition: string } & (
  { lotr: CardTables } | { definition: string; printings: string; columns: [key: string, json: string][] }
);

export interface PictureSettings {
  folder: string | null;
  /** The hosts that the game's pictures are on, and whether the user has agreed to downloads from all of them. */
  hosts: string[];
  download: boolean;
  /** Whether any card may have a picture. */
  mayHavePictures: boolean;
  /** Whether text and pictures have been offered, and the user has answered. */
  isAnswered: boolean;
  /** Where card text would be downloaded from. Null for a game that brings its own. */
  textHost: string | null;
}

export interface CardSources extends PictureSettings {
  lists: { id: string; title: string; detail: string }[];
  /** How many printings have a picture in the folder. Null if the folder cannot be read. */
  inFolder: number | null;
}

export interface Picture {
  /** A `data:` address. */
  url?: string;
  /** Why its download failed, if one was tried. */
  failure?: string;
  hasBack?: boolean;
}

export interface FieldPreview {
  field: Field;
  samples: string[];
}

const inGame = z.object({ gameId: z.string() });

export const cardGameCalls = {
  'cards:games': call(z.object({})).returns<CardGameSummary[]>(),
  /** Null if the edition that the window has is still current. */
  'cards:game': call(inGame.extend({ have: z.string().optional() })).returns<SentGame | null>(),
  /** Asks for a game's files, and imports them. A table counts as a game whatever its headings. */
  'cards:choose-game': call(z.object({})).returns(),
  'cards:fields': call(inGame).returns<FieldPreview[]>(),
  /** A role that another field has passes to this one. Without a kind, it follows from the role and the cells. */
  'cards:take-field': call(
    inGame.extend({
      key: z.string(),
      role: z.enum(FIELD_ROLES).nullable(),
      kind: z.enum(FIELD_KINDS).optional(),
    }),
  ).returns(),
  'cards:rename': call(inGame.extend({ title: z.string().trim().min(1) })).returns(),

  'cards:sources': call(inGame).returns<CardSources>(),
  /** Downloads a known list of LOTR card text: that of Decipher's sets, or of the Player’s Council's sets and errata. */
  'cards:get-text': call(z.object({ list: z.enum(['decipher', 'council']) })).returns(),
  /** Asks for lists of LOTR card text, and returns how many of them were added. */
  'cards:choose-lists': call(z.object({})).returns<{ added: number; problems: Problem[] }>(),
  'cards:picture-settings': call(inGame).returns<PictureSettings>(),
  'cards:picture-folder': call(inGame.extend({ action: z.enum(['choose', 'forget']) })).returns(),
  /** The hosts that the user has seen and agreed to. None switches downloads off. Either way, the offer is answered. */
  'cards:allow-hosts': call(inGame.extend({ hosts: z.array(z.string()) })).returns(),
  'cards:picture': call(
    inGame.extend({ cardId: z.string(), side: z.enum(['front', 'back']).default('front') }),
  ).returns<Picture>(),
};
