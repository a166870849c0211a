import { slug } from '../../core/fold.ts';
import { fileStem, pathParts } from '../../core/paths.ts';

/** Names of files and folders that say nothing of which game they hold. */
const PLAIN_NAME =
  /^(card ?data|cards?|card ?list|set ?info|sets?|all ?sets|data|packs?|include|json|en|plugininfo|definition)$/i;

/** A game's title from the name of its file, or from the nearest folder whose name says more. */
export function nameGame(file: string): { id: string; title: string } {
  const names = pathParts(file).map((part, at, { length }) =>
    at === length - 1 || /\.zip$/i.test(part) ? fileStem(part) : part,
  );
  const tidy = names.map((name) =>
    name
      .replace(/-(master|main)$| \(\d+\)$/, '')
      .replace(/[_-]+/g, ' ')
      .trim(),
  );
  return titled(tidy.findLast((name) => /[\p{L}\p{N}]/u.test(name) && !PLAIN_NAME.test(name)) ?? 'Cards');
}

export function titled(name: string): { id: string; title: string } {
  const title = name.slice(0, 100).replaceAll('_', ' ');
  return { id: slug(title), title: title.charAt(0).toUpperCase() + title.slice(1) };
}
