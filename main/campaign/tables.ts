import { emptyCampaign, type Member } from '#shared/campaign/campaign.ts';
import { partyPlace } from '#shared/campaign/map/travel.ts';
import { locationAt } from '#shared/campaign/map/whereabouts.ts';
import { sortOf } from '#shared/campaign/members.ts';
import { linkFinder } from '#shared/campaign/tables/links.ts';
import { readPastedTable } from '#shared/campaign/tables/paste.ts';
import { rollOnTable } from '#shared/campaign/tables/roll.ts';
import type { Random } from '#shared/core/random.ts';
import { orRefuse, refuse } from '../core/refusal.ts';
import type { Draft } from './draft.ts';
import { joinEncounter } from './encounter.ts';
import { partyAndPlaces } from './entities.ts';

/** A row that names a monster, a hoard or a table of the campaign is linked to it. Returns the table's id. */
export function pasteTable(draft: Draft, name: string, text: string): number {
  const { dice, rows } = orRefuse(readPastedTable(text)).value;
  const linksIn = linkFinder({
    ...emptyCampaign(draft.setting),
    entities: draft.where('entities', "content ->> 'kind' = 'monster'"),
    hoards: draft.where('hoards'),
    rollTables: draft.where('rollTables'),
  });
  const { id: tableId } = draft.add('rollTables', { name, dice });
  for (const row of rows) draft.add('tableRows', { tableId, ...row, ...linksIn(row.text) });
  return tableId;
}

/** Returns the id of the row that came up. */
export function rollTable(draft: Draft, id: number, random: Random): number | null {
  const table = draft.require('rollTables', id);
  const all = { rollTables: draft.where('rollTables'), tableRows: draft.where('tableRows') };
  const { rolled, lines, monsterIds, hoardIds } = orRefuse(rollOnTable(table, all, random)).value;
  Object.assign(table, {
    result: lines.join('\n'),
    resultTotal: rolled?.total ?? null,
    resultMonsterIds: monsterIds,
    resultHoardIds: hoardIds,
  });
  return rolled?.rowId ?? null;
}

/** Fresh copies of the monsters of the last roll appear where the party is, and all roll initiative. */
export function meetResult(draft: Draft, id: number, random: Random): void {
  const table = draft.require('rollTables', id);
  if (table.resultMonsterIds.length === 0)
    refuse('no-monsters', 'The last roll has no monsters waiting. Roll again.');
  const party = partyAndPlaces(draft);
  const place = partyPlace(party);
  const monsters = [...Map.groupBy(table.resultMonsterIds, (monsterId) => monsterId)].flatMap(
    ([monsterId, alike]) => {
      const model = draft.require('entities', monsterId);
      const last = lastNumberOf(draft, sortOf(model));
      return alike.map((_id, index): Member =>
        draft.add('entities', {
          ...model,
          name: `${sortOf(model)} ${last + index + 1}`,
          hp: model.maxHp,
          initiative: null,
          location: place ? locationAt(place) : null,
          secret: false,
        }),
      );
    },
  );
  table.resultMonsterIds = [];
  const present = draft.setting.round > 0 ? [] : party.entities;
  joinEncounter(
    draft,
    [...present, ...monsters].map((member) => member.id),
    random,
  );
}

/** The highest number in the names of that sort: 2 for `Fen wolf 2`. */
function lastNumberOf(draft: Draft, sort: string): number {
  return draft
    .where('entities', "content ->> 'kind' = 'monster' AND instr(content ->> 'name', ?) = 1", `${sort} `)
    .reduce((most, { name }) => Math.max(most, Number(name.slice(sort.length)) || 0), 0);
}
