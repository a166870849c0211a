import { kept } from '../../core/kept.ts';
import type { Bits } from './bits.ts';
import type { SearchIndex } from './search-index.ts';

/** Copies by the id of the printing. A search remembers what it has counted, so a change must be a new object. */
export type Owned = Partial<Record<string, number>>;

interface Counts {
  printings: Bits;
  /** All printings of a card together, at the place of the first. */
  byCard: Float64Array;
}

const counted = new WeakMap<SearchIndex, WeakMap<Owned, Counts>>();

export function countOwned(index: SearchIndex, owned: Owned): Counts {
  return kept(
    kept(counted, index, () => new WeakMap()),
    owned,
    () => {
      const counts = { printings: index.none(), byCard: new Float64Array(index.printings.length) };
      for (const id of Object.keys(owned)) {
        const [place, copies] = [index.placeOf(id), owned[id] ?? 0];
        const first = index.firstPlaces[place];
        if (first === undefined || copies <= 0) continue;
        counts.printings.add(place);
        counts.byCard[first] = (counts.byCard[first] ?? 0) + copies;
      }
      return counts;
    },
  );
}
