import { foldWords } from '../../core/fold.ts';
import type { CardGame } from '../card-game.ts';
import { isLotr } from '../lotr/game.ts';
import { searchOf } from './card-search.ts';
import { filterFields, quickFilters } from './fields.ts';
import { formatTerm } from './query.ts';

/** The syntax of a search, shown with the game's own fields and values. */
export function searchExamples(game: CardGame): [typed: string, meaning: string][] {
  const words = foldWords(game.originals.find(({ title }) => title.includes(' '))?.title ?? '').slice(0, 2);
  const choice = game.field('type') ?? quickFilters(game)[0];
  const values = choice
    ? searchOf(game)
        .valuesOf(choice)
        .slice(0, 2)
        .map((value) => value.toLowerCase())
    : [];
  const [first, second] = values.map((value) => formatTerm(choice?.key ?? '', [value]));
  const number = (game.field('cost') ?? filterFields(game).find(({ kind }) => kind === 'number'))?.key;
  const [pool] = game.pools;
  const examples: [string | undefined | false, string][] = [
    [words.map((word) => word.slice(0, 4)).join(' '), 'Beginnings of words, in names, facts and card text'],
    [isLotr(game) && '1R89', 'A collector’s number'],
    [words.length > 1 && `"${words.join(' ')}"`, 'Words in this order'],
    [choice && first && formatTerm(choice.key, values), 'A field; a comma means either'],
    [number && `${number}<=3, ${number}:2-4`, 'Comparisons and ranges'],
    [first && `-${first}`, 'Without'],
    [first && second && `(${first} OR ${second}) owned`, 'Alternatives and groups'],
    [pool && formatTerm('format', [pool.code]), 'Played in a format'],
    ['owned, owned>=2, owned:0', 'In your collection'],
    [`name:${words[0] ?? 'fox'}, text:draw`, 'In one place only'],
    [`sort:${number ?? 'name'}, sort:-${number ?? 'name'}`, 'In order, or in reverse'],
  ];
  return examples.flatMap(([typed, meaning]) => (typed ? [[typed, meaning]] : []));
}
