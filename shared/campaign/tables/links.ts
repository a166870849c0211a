// Finds the monster, hoard or table that a pasted row names.
import { fold } from '../../core/fold.ts';
import type { Campaign, RollTableRow } from '../campaign.ts';
import { sortOf } from '../members.ts';
import { DICE } from '../notation/dice.ts';
import { readNotation } from '../notation/notation.ts';
import { DICE_IN_TEXT } from './rows.ts';

export type RowLinks = Pick<RollTableRow, 'monsterId' | 'count' | 'hoardId' | 'nextTableId'>;

export function linkFinder({ entities, hoards, rollTables }: Campaign): (text: string) => RowLinks {
  const monsters = entities.filter(({ kind }) => kind === 'monster');
  const findMonster = nameFinder(monsters.map((monster) => ({ id: monster.id, name: sortOf(monster) })));
  const [findHoard, findTable] = [nameFinder(hoards), nameFinder(rollTables)];
  return (text) => {
    const monster = findMonster(text);
    return {
      monsterId: monster?.id ?? null,
      count: monster ? countAtEnd(monster.before) : '1',
      hoardId: findHoard(text)?.id ?? null,
      nextTableId: findTable(text)?.id ?? null,
    };
  };
}

/** It finds the longest name in a text, in the singular or the plural, and gives the text before it. */
function nameFinder(
  records: readonly { id: number; name: string }[],
): (text: string) => { id: number; before: string } | undefined {
  const keyOf = (name: string): string =>
    fold(name)
      .replace(/^(the|an?) /, '')
      .replace(/(ves|fe?|ies|y|e?s|e)$/, '');
  const ids = new Map(records.toReversed().map(({ id, name }) => [keyOf(name), id]));
  ids.delete('');
  return (text) => {
    const words = text.split(' ');
    for (let length = 6; length > 0; length--) {
      for (let from = 0; from + length <= words.length; from++) {
        const id = ids.get(keyOf(words.slice(from, from + length).join(' ')));
        if (id !== undefined) return { id, before: words.slice(0, from).join(' ') };
      }
    }
    return undefined;
  };
}

/** The dice or the number in front of a monster, with at most two words such as `hungry` between. */
function countAtEnd(text: string): string {
  const near = text.split(' ').slice(-3).join(' ');
  const count = near.match(DICE_IN_TEXT)?.at(-1) ?? /(?:^| )(\d{1,3})(?: \p{L}+)?$/u.exec(near)?.[1] ?? '1';
  return readNotation(DICE, count).fault ? '1' : count;
}
