import { Store } from '../store/store.ts';

/** What features can register. `feature.ts` fills this in, since its parts in turn take a Context. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Parts {}

/** Only loaders, so that start-up pays for no feature until it is used. */
export interface WithParts {
  parts: { [Kind in keyof Parts]?: () => Promise<Parts[Kind][]> };
}

/** What every use case works with, in the app, in a worker and on the command line alike. */
export interface Context {
  store: Store;
  dataDir: string;
  /** The user's language and country, such as `de_AT`. */
  locale: string;
  /** Whether `locale` was asked for, and so outranks a choice saved in the library. */
  localeIsGiven: boolean;
  /** All that the features register of one kind. Their code is loaded on first use. */
  parts<Kind extends keyof Parts>(kind: Kind): Promise<Parts[Kind][]>;
}

export type ContextOptions = Pick<Context, 'dataDir' | 'locale' | 'localeIsGiven'>;

export async function openContext(features: readonly WithParts[], options: ContextOptions): Promise<Context> {
  return {
    ...options,
    store: await Store.open(options.dataDir),
    parts: (kind) => loadParts(features, kind),
  };
}

export async function loadParts<Kind extends keyof Parts>(
  features: readonly WithParts[],
  kind: Kind,
): Promise<Parts[Kind][]> {
  const loaders = features.flatMap((feature) => feature.parts[kind] ?? []) as (() => Promise<
    Parts[Kind][]
  >)[];
  return (await Promise.all(loaders.map((load) => load()))).flat();
}
