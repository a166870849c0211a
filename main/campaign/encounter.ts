// Everyone in an encounter gets one turn in each round, however the order changes meanwhile.
import type { Member } from '#shared/campaign/campaign.ts';
import { rangeOf } from '#shared/campaign/dice/range.ts';
import { rollDice } from '#shared/campaign/dice/roll.ts';
import { countDice } from '#shared/campaign/dice/terms.ts';
import { isDown } from '#shared/campaign/members.ts';
import { DICE } from '#shared/campaign/notation/dice.ts';
import { MOST_HP } from '#shared/campaign/notation/entity.ts';
import { valueOf } from '#shared/campaign/notation/notation.ts';
import { rulesOf } from '#shared/campaign/rules.ts';
import type { Random } from '#shared/core/random.ts';
import { counted, listed } from '#shared/core/words.ts';
import { refuse } from '../core/refusal.ts';
import { passTime, writeInJournal } from './clock.ts';
import { roll } from './dice.ts';
import type { Draft } from './draft.ts';
import { inEncounter } from './entities.ts';
import { requireValue } from './notations.ts';

export function joinEncounter(draft: Draft, ids: readonly number[], random: Random): void {
  draft.setting.round ||= 1;
  changeOrder(draft, () => {
    for (const member of ids.map((id) => draft.require('entities', id)))
      member.initiative = rollDice(valueOf(DICE, member.initiativeDice), random).total;
  });
}

/** Until the first turn is over, it belongs to whoever is first, so the players' own rolls can be typed in. */
export function changeOrder(draft: Draft, change: () => void): void {
  const { setting } = draft;
  setting.hadTurnIds = hadTurn(draft, inEncounter(draft));
  change();
  if (setting.round !== 1 || setting.hadTurnIds.length > 1) return;
  const order = inEncounter(draft);
  setting.turnId = (order.find(canAct) ?? order[0])?.id ?? null;
  setting.hadTurnIds = setting.turnId === null ? [] : [setting.turnId];
}

export function nextTurn(draft: Draft): string[] {
  const { setting } = draft;
  if (setting.round === 0) refuse('no-encounter', 'No encounter is under way.');
  const order = inEncounter(draft);
  const had = new Set(hadTurn(draft, order));
  const isOver = !order.some((member) => canAct(member) && !had.has(member.id));
  if (isOver) had.clear();
  const next = order.findIndex((member) => canAct(member) && !had.has(member.id));
  setting.turnId = order[next]?.id ?? null;
  setting.hadTurnIds = order.filter(({ id }, index) => index <= next || had.has(id)).map(({ id }) => id);
  if (!isOver) return [];
  setting.round++;
  return passTime(draft, rulesOf(draft).roundSeconds);
}

/** The turn passes on if it was theirs. */
export function leaveEncounter(draft: Draft, member: Member): void {
  const { setting } = draft;
  if (member.initiative === null) return;
  changeOrder(draft, () => (member.initiative = null));
  if (setting.turnId === member.id && setting.round > 0) nextTurn(draft);
  setting.hadTurnIds = setting.hadTurnIds.filter((id) => id !== member.id);
}

export function endEncounter(draft: Draft): void {
  const { round } = draft.setting;
  if (round === 0) return;
  const order = inEncounter(draft);
  const fallen = order.filter((member) => isDown(member) && !member.secret);
  const down = fallen.length > 0 ? ` Down: ${listed(fallen.map(({ name }) => name))}.` : '';
  passTime(draft, rulesOf(draft).roundSeconds);
  writeInJournal(draft, {
    text: `An encounter ended after ${counted(round, 'round')}.${down}`,
    entityIds: fallen.map(({ id }) => id),
  });
  for (const member of order) member.initiative = null;
  Object.assign(draft.setting, { round: 0, turnId: null, hadTurnIds: [] });
}

/** `-5` takes five away, as `5` does. Hit points stop at zero and at their most, unless they were set beyond by hand. */
export function wound(draft: Draft, id: number, text: string, heals: boolean): number {
  const member = draft.require('entities', id);
  const dice = requireValue(DICE, text);
  const isLoss = dice.terms[0]?.sign === -1 && rangeOf(dice).max <= 0;
  if (isLoss && heals)
    refuse('bad-amount', `“${text.trim()}” takes hit points away. To heal, leave out the minus.`);
  const name = `${heals ? 'Healing for' : 'Damage to'} ${member.name}`.slice(0, 200);
  const { total } = roll(countDice(dice) > 0 ? draft : null, text, name);
  const amount = Math.max(0, isLoss ? -total : total);
  const { hp, maxHp } = member;
  member.hp = heals
    ? Math.min(hp + amount, Math.max(hp, maxHp || MOST_HP))
    : Math.max(hp - amount, Math.min(hp, 0));
  return amount;
}

/** Monsters that are down are passed over. A character who is down still has a turn, as many games ask. */
function canAct(member: Member): boolean {
  return member.kind === 'pc' || !isDown(member);
}

function hadTurn({ setting }: Draft, order: readonly Member[]): number[] {
  if (setting.hadTurnIds.length > 0) return setting.hadTurnIds;
  return order.slice(0, order.findIndex(({ id }) => id === setting.turnId) + 1).map(({ id }) => id);
}
