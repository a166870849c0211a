import otherNames from '../../../data/lotr/other-names.json' with { type: 'json' };
import { fold } from '../../core/fold.ts';
import { type LotrCard, isErrata } from '../../cards/lotr/card.ts';
import type { LotrGame } from '../../cards/lotr/game.ts';

interface ForeignIds {
  gemp: Map<string, LotrCard>;
  lackey: Map<string, LotrCard>;
}

const idsOf = new WeakMap<LotrGame, ForeignIds>();

/** Looks up an id of ours (`1R89`), of Gemp's (`1_89`, `1_89T*`) or of Lackey's (`LOTR01089`, `LOTR-EN01089`, `01089`). */
export function findByAnyId(game: LotrGame, written: string): LotrCard | undefined {
  const { gemp, lackey } = foreignIds(game);
  const id = written.trim();
  if (/^\d+_\d+T?\*?$/.test(id) || gemp.has(id)) {
    // A foil is the same printing, and a Tengwar card that was never printed is its original.
    return gemp.get(id.replace('*', '')) ?? gemp.get(id.replace(/[T*]{1,2}$/, ''));
  }
  // A spreadsheet drops the leading zero of `01089`.
  const asLackey = /^\d{4,5}$/.test(id) ? `LOTR${id.padStart(5, '0')}` : id.toUpperCase().replace('-EN', '');
  return lackey.get(asLackey) ?? game.find(id);
}

/** The id of the set with this name or abbreviation. */
export function findSet(game: LotrGame, written: string): string | undefined {
  const short = Object.entries(otherNames.setAbbreviations).find(
    ([known]) => known === written.toLowerCase(),
  );
  return short?.[1] ?? game.sets.find(({ name }) => fold(name) === fold(written))?.id;
}

export function errataOf(game: LotrGame, card: LotrCard): LotrCard | undefined {
  return game.versionsOf(card).find(isErrata);
}

function foreignIds(game: LotrGame): ForeignIds {
  let ids = idsOf.get(game);
  if (!ids) {
    ids = { gemp: new Map(), lackey: new Map() };
    for (const [alias, id] of Object.entries(otherNames.gempAliases)) {
      const card = game.get(id);
      if (card) ids.gemp.set(alias, card);
    }
    for (const card of new Set(game.printings.flatMap((printing) => game.versionsOf(printing)))) {
      if (card.gempId) ids.gemp.set(card.gempId, card);
      if (card.lackeyId) ids.lackey.set(card.lackeyId.toUpperCase(), card);
    }
    idsOf.set(game, ids);
  }
  return ids;
}
