import type { Campaign } from '#shared/campaign/campaign.ts';
import { rollDice } from '#shared/campaign/dice/roll.ts';
import { isDown, turnOrder } from '#shared/campaign/members.ts';
import { countDice, DICE } from '#shared/campaign/notation/dice.ts';
import { MOST_HP } from '#shared/campaign/notation/entity.ts';
import { valueOf } from '#shared/campaign/notation/notation.ts';
import { rulesOf } from '#shared/campaign/rules.ts';
import type { Random } from '#shared/core/random.ts';
import { counted, listed } from '#shared/core/words.ts';
import { passTime, writeInJournal } from './clock.ts';
import { roll } from './dice.ts';
import { requireRecord } from './edit.ts';
import { requireValue } from './notations.ts';

export function joinEncounter(campaign: Campaign, ids: readonly number[], random: Random): void {
  for (const id of ids) {
    const member = requireRecord(campaign, 'entities', id);
    member.initiative = rollDice(valueOf(DICE, member.initiativeDice), random).total;
  }
  if (campaign.setting.round > 0) return;
  const order = turnOrder(campaign);
  Object.assign(campaign.setting, {
    round: 1,
    turnId: (order.find((member) => !isDown(member)) ?? order[0])?.id ?? null,
  });
}

/** Monsters that are down are passed over. A character who is down still has a turn, as many games ask. */
export function nextTurn(campaign: Campaign): string[] {
  const { setting } = campaign;
  const order = turnOrder(campaign);
  const current = order.findIndex(({ id }) => id === setting.turnId);
  const able = order.map((member) => member.kind === 'pc' || !isDown(member));
  const next = able.indexOf(true, current + 1);
  setting.turnId = (order[next] ?? order[able.indexOf(true)])?.id ?? null;
  if (next !== -1) return [];
  setting.round++;
  return passTime(campaign, rulesOf(campaign).roundSeconds);
}

/** The turn passes on if it was theirs. */
export function leaveEncounter(campaign: Campaign, id: number): void {
  if (campaign.setting.turnId === id) nextTurn(campaign);
  if (campaign.setting.turnId === id) campaign.setting.turnId = null;
}

export function endEncounter(campaign: Campaign): void {
  const { round } = campaign.setting;
  if (round === 0) return;
  const fallen = turnOrder(campaign)
    .filter((member) => isDown(member) && !member.secret)
    .map(({ name }) => name);
  passTime(campaign, rulesOf(campaign).roundSeconds);
  writeInJournal(
    campaign,
    `An encounter ended after ${counted(round, 'round')}.${fallen.length > 0 ? ` Down: ${listed(fallen)}.` : ''}`,
  );
  for (const member of campaign.entities) member.initiative = null;
  Object.assign(campaign.setting, { round: 0, turnId: null });
}

/** Hit points stop at zero and at their most, unless they were set beyond by hand. */
export function wound(campaign: Campaign, id: number, dice: string, heals: boolean): number {
  const member = requireRecord(campaign, 'entities', id);
  const isRolled = countDice(requireValue(DICE, dice)) > 0;
  const name = `${heals ? 'Healing for' : 'Damage to'} ${member.name}`.slice(0, 200);
  const amount = Math.max(0, roll(isRolled ? campaign : null, dice, name).total);
  const { hp, maxHp } = member;
  member.hp = heals
    ? Math.min(hp + amount, Math.max(hp, maxHp || MOST_HP))
    : Math.max(hp - amount, Math.min(hp, 0));
  return amount;
}
