// What a feature can register. Features never import each other: they meet here and in shared/calls.
import type { Topic } from '#shared/calls/events.ts';
import type { ConflictChoice, Finding, ImportedItem, LibraryItem } from '#shared/calls/library.ts';
import type { Offer, OfferSubject } from '#shared/calls/offers.ts';
import type { Destination } from '#shared/calls/routes.ts';
import type { Catalogue } from '#shared/core/catalogue.ts';
import type { Problem, Source } from '#shared/core/problem.ts';
import type { Store } from '../store/store.ts';
import type { CallHandlers } from './calls.ts';
import type { CliCommand } from './cli-command.ts';
import type { Context, WithParts } from './context.ts';
import type { OutgoingFile } from './files.ts';
import type { Job, Progress } from './job.ts';

export type { OutgoingFile };

export interface Feature extends WithParts {
  /** The prefix of its calls. */
  name: string;
  calls: () => Promise<CallHandlers>;
}

declare module './context.ts' {
  interface Parts {
    formats: Format;
    kinds: ItemKind;
    removables: Removable;
    catalogues: CatalogueSource;
    holdings: Holdings;
    finders: Finder;
    offers: Offers;
    records: Records;
    commands: CliCommand;
    jobs: Job;
  }
}

/** A file on its way in. */
export interface IncomingFile extends Source {
  /** Its real path on disk. Null for an entry of a zip, whose `file` is the zip's path and then its own. */
  path: string | null;
  /** Whether it was named itself, rather than found in a folder or a zip. */
  isNamed: boolean;
  /** The subfolders that it lay in, below the folder or zip that was named. */
  folders: string[];
  /** Set for a file above the general limit, of which `bytes` is only the start. */
  fullSize?: number;
}

export type Origin = 'starter' | 'user';

export interface ImportContext extends Context {
  /** What to do where an import meets the user's edits. Both are kept unless it is set. */
  onConflict?: ConflictChoice;
  /** Set when the files are to replace this one item as a whole: a version from the Bin, or the original. */
  replacing?: { kind: string; id: string };
}

/** The outcome of one transaction. */
export interface ImportStep {
  item?: ImportedItem;
  problems: Problem[];
  /** How many of the files it dealt with, for the progress bar. */
  files: number;
}

export interface Format {
  /** For dialogs, such as `SdA decks`. */
  name: string;
  extensions: string[];
  /** Extensions that only this format uses. A file that no content test claims is sent here by them. */
  ownExtensions: string[];
  /** The largest file that it reads, well above any real one. Without it, the general limit holds. */
  mostBytes?: number;
  /** Whether it reads back one of the records that Export everything writes. The others are passed over. */
  readsRecords?: boolean;
  /** Whether it reads a file above the general limit from its path, under a limit of its own. */
  readsLargeFiles?: boolean;
  /** Where a window shows files that were opened by name, in place of importing them at once. */
  preview?(paths: string[]): Destination;
  recognises(bytes: Uint8Array): boolean;
  /** The files that are its own by where they lie, whatever they hold. This comes before any content test. */
  claims?(files: readonly IncomingFile[]): IncomingFile[];
  /** Gets all of an import's files of this format at once, since a game is spread over many. */
  import(
    context: ImportContext,
    files: IncomingFile[],
    origin: Origin,
    progress: Progress,
  ): AsyncIterable<ImportStep>;
}

/** One kind of thing that can go to the Bin. */
export interface Removable {
  /** Plural, as on the command line: `decks`. */
  kind: string;
  /** One of them, in a sentence: `deck`. */
  noun: string;
  /** What changes when one is removed or restored. */
  topics: Topic[];
  /** Also of one that is in the Bin. Undefined if there is none. */
  titleOf(store: Store, id: string): string | undefined;
  /** Deletes it for good, with all that belongs to it alone. */
  erase(store: Store, id: string): void;
  /** It may refuse. */
  beforeRemoving?(store: Store, id: string): void;
  afterRestoring?(store: Store, id: string): void;
  /** After the Bin is emptied: deletes what items share, such as pictures, if none needs it any more. */
  freeUnused?(store: Store): void;
}

/** One kind of thing that is listed among the files, and can be exported. */
export interface ItemKind extends Removable {
  /** Also its folder in Export Everything. */
  title: string;
  /** Stands in for the title under Files. */
  heading?: string;
  /** What an item is exported as: one file with this extension, or a folder of files. */
  exportsAs: { extension: string } | 'folder';
  /** Where the extension depends on the item. */
  extensionOf?(store: Store, id: string): string;
  list(context: Context): LibraryItem[];
  export(
    context: Context,
    id: string,
    /** `extension` is that of the file to be written; empty if the user named a folder or a zip. */
    options: { strict: boolean; extension: string },
  ): {
    files: OutgoingFile[];
    problems: Problem[];
    /** Files of an earlier export that are no longer part of the item. A folder export deletes them. */
    obsolete?: string[][];
  };
}

export interface CatalogueSource {
  list(context: Context): Pick<Catalogue, 'id' | 'title'>[];
  /** Only for an id that `list` gave. */
  load(context: Context, id: string): Catalogue;
}

/** What the user owns, for features that compare something with it. */
export interface Holdings {
  /** Copies by card id, in the collection of this name or else the card game's first. */
  counts(context: Context, collectionName?: string, cardGameId?: string): Partial<Record<string, number>>;
}

/** What the palette can find besides the library's items. It may give more than fits the query. */
export type Finder = (context: Context, query: string) => readonly Finding[];

/** What a tool can do for a game, so that a game's page and a link between tools need name no tool. */
export type Offers = (context: Context, subject: OfferSubject) => Offer[];

/** What "Export everything" writes of a feature, beyond the items of its kinds. */
export type Records = (context: Context) => OutgoingFile[];
