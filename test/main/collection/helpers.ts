import path from 'node:path';
import { PROJECT_DIR } from '#test/support/files.ts';

export const PLAIN = { foil: false, condition: '', language: '', location: '', note: '' };

export const sampleFile = (name) => path.join(PROJECT_DIR, 'test/fixtures/collections', name);

/** Every lot, with the words of its card. */
export async function lotsIn({ call }, collectionId) {
  const { held } = await call('collection:view', { collectionId });
  const cards = Object.entries(held).map(async ([cardId, { words }]) =>
    (await call('collection:lots', { collectionId, cardId })).map((lot) => ({ cardId, ...words, ...lot })),
  );
  return (await Promise.all(cards)).flat();
}

/** A line for each lot: `2 Ember Fox, First Dawn 12, foil, Trades`. */
export async function linesIn(library, collectionId) {
  const line = ({ count, name, set, number, foil, location }) =>
    [`${count} ${name}`, `${set} ${number}`.trim(), foil && 'foil', location].filter(Boolean).join(', ');
  return (await lotsIn(library, collectionId)).map(line);
}

/** Undoes or redoes a step, and says which. */
export async function takeStep({ call }, stack, collectionId = 'default') {
  const scope = `collections/${collectionId}`;
  const label = (await call('journal:next', { scope }))[stack]?.label ?? null;
  await call(`journal:${stack}`, { scope });
  return label;
}
