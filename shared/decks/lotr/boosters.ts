import type { Criterion, Pack } from '../../cards/definition.ts';
import type { LotrGame } from '../../cards/lotr/game.ts';

/** The sets that were sold in boosters of eleven. Reflections had packs of another kind, and the rest had none. */
const SETS = ['1', '2', '3', '4', '5', '6', '7', '8', '10', '11', '12', '13', '15', '17', '18'];
const COPIES_BY_RARITY = { R: 1, U: 3, C: 7 };
const NOT_IN_BOOSTERS = ['promo', 'tengwar', 'holiday', 'alternate image'];

export function lotrBoosters(game: LotrGame): Pack[] {
  return SETS.map((set) => {
    const slots = Object.entries(COPIES_BY_RARITY).map(([rarity, count]) => {
      const criteria: Criterion[] = [
        { field: 'set', test: 'is', value: set },
        { field: 'rarity', test: 'is', value: rarity },
        ...NOT_IN_BOOSTERS.map((value) => ({ field: 'printing', test: 'is-not', value }) as const),
      ];
      return { count, criteria };
    });
    return { title: `${game.setName(set)} booster`, allowsDoubles: false, chances: [{ weight: 1, slots }] };
  });
}
