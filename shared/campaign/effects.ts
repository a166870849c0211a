import { parseNumber, plainDashes } from '../core/numbers.ts';
import { formatDuration, nowOf, secondsOf } from './calendar.ts';
import { byId, type Campaign, type Effect, type Member, type NewRecord } from './campaign.ts';
import { entityOf, findMember } from './members.ts';
import { HASH, type HashArray } from './notation/hash.ts';
import type { Magic } from './notation/magic.ts';
import { MOMENT } from './notation/moment.ts';
import { MODES, MOVEMENT, type Movement } from './notation/movement.ts';
import { valueOf } from './notation/notation.ts';
import { rulesOf } from './rules.ts';

export function spanOf({ begins, seconds }: Effect): { start: number; end: number } {
  const start = secondsOf(begins);
  return { start, end: start + (seconds ?? Infinity) };
}

export function phaseOf(effect: Effect, now: number): 'waiting' | 'active' | 'ended' {
  const { start, end } = spanOf(effect);
  return now >= end ? 'ended' : now >= start ? 'active' : 'waiting';
}

/** `3 rounds left`, `Begins in 2 hours`. */
export function describePhase(effect: Effect, campaign: Campaign): string {
  const [{ start, end }, now, rules] = [spanOf(effect), nowOf(campaign), rulesOf(campaign)];
  if (now >= end) return 'Ended';
  if (now < start) return `Begins in ${formatDuration(start - now, rules)}`;
  return end === Infinity ? 'Lasting' : `${formatDuration(end - now, rules)} left`;
}

export function effectsOn({ id }: Member, campaign: Campaign): Effect[] {
  return campaign.effects.filter(
    (effect) => effect.affectedIds.includes(id) && phaseOf(effect, nowOf(campaign)) === 'active',
  );
}

/** Fields and speeds as the effects in force leave them. */
export function underEffects(member: Member, campaign: Campaign): { fields: HashArray; movement: Movement } {
  const fields = valueOf(HASH, member.fields);
  const movement = valueOf(MOVEMENT, member.movement);
  for (const [key, change] of effectsOn(member, campaign).flatMap(({ changes }) => valueOf(HASH, changes))) {
    const mode = MODES.find((name) => name === key.toLowerCase());
    const field = fields.find(([name]) => name.toLowerCase() === key.toLowerCase());
    if (mode)
      movement[mode] = Math.max(
        0,
        parseNumber(changed(String(movement[mode] ?? 0), change)) ?? movement[mode] ?? 0,
      );
    else if (field) field[1] = changed(field[1], change);
    else fields.push([key, change]);
  }
  return { fields, movement };
}

export function magicOf(effect: Effect, campaign: Campaign): Magic {
  const caster = byId(campaign.entities, effect.casterId);
  const affected = campaign.entities.filter(({ id }) => effect.affectedIds.includes(id));
  return {
    name: effect.name,
    magicid: effect.number,
    magicmid: effect.id,
    source: effect.source || undefined,
    states: effect.states || undefined,
    time: valueOf(MOMENT, effect.begins),
    duration: effect.seconds ?? undefined,
    caster: caster && entityOf(caster, campaign),
    affected: affected.map((member) => entityOf(member, campaign)),
    changes: valueOf(HASH, effect.changes),
  };
}

/** `missing` are those whom it names and the campaign does not have. */
export function effectFrom(
  magic: Magic,
  campaign: Campaign,
): { effect: Required<Omit<NewRecord<'effects'>, 'unknown' | 'secret'>>; missing: string[] } {
  const { caster, affected = [] } = magic;
  const effect = {
    name: magic.name ?? magic.source ?? 'Effect',
    number: magic.magicid ?? 0,
    source: magic.source ?? '',
    states: magic.states ?? '',
    casterId: (caster && findMember(caster, campaign)?.id) ?? null,
    affectedIds: affected.flatMap((entity) => findMember(entity, campaign)?.id ?? []),
    begins: magic.time ? MOMENT.write(magic.time) : campaign.setting.clock,
    seconds: magic.duration ?? null,
    changes: HASH.write(magic.changes),
  };
  const missing = [...(caster ? [caster] : []), ...affected].filter(
    (entity) => !findMember(entity, campaign),
  );
  return { effect, missing: missing.map(({ name }) => name) };
}

/** `+2` and `-2` add, `x2` multiplies, and anything else takes the value's place. */
function changed(value: string, change: string): string {
  const [, operator, operand = ''] = /^([-+x×*])(.+)/i.exec(plainDashes(change)) ?? [];
  const [old, by] = [parseNumber(value), parseNumber(operand)];
  if (by === null) return change;
  if (old === null) return `${value} ${change}`;
  const result = Number((operator === '+' ? old + by : operator === '-' ? old - by : old * by).toFixed(3));
  return value.startsWith('+') && result >= 0 ? `+${result}` : String(result);
}
