// The campaign as templates see it: in words, ready to print.
import { fold } from '../../core/fold.ts';
import { sum } from '../../core/numbers.ts';
import { formatClock, formatDate, formatMoment, nowOf, secondsOf } from '../calendar.ts';
import { byId, type Campaign, type Effect, type Member, type RecordOf } from '../campaign.ts';
import { describePhase, effectsOn, underEffects } from '../effects.ts';
import { describeWhere, whereIs } from '../map/whereabouts.ts';
import { KIND_NAMES, partyOf, turnOrder } from '../members.ts';
import { BOOTY } from '../notation/booty.ts';
import { MONEY, smallestUnits } from '../notation/money.ts';
import { type Mode, MODE_NAMES } from '../notation/movement.ts';
import { valueOf } from '../notation/notation.ts';
import type { PlayersCampaign } from '../players/projection.ts';
import { rulesOf } from '../rules.ts';
import { formatMoney, formatWorth } from '../treasure/purse.ts';
import { describeItem, describeWorth } from '../treasure/words.ts';
import { isRecord, isTrue, listOf, type Metafunction, partOf, textOf, type Value } from './values.ts';

export function dataOf(campaign: PlayersCampaign): Record<string, () => Value> {
  const rules = rulesOf(campaign);
  const when = (moment: string): string => formatMoment(secondsOf(moment), rules);
  const some = (chosen: Member[]): Value[] => chosen.map((member) => memberData(member, campaign));
  const ofKind = (kind: Member['kind']) => (): Value[] =>
    some(campaign.entities.filter((member) => member.kind === kind));
  return {
    party: () => some(partyOf(campaign)),
    characters: ofKind('pc'),
    monsters: ofKind('monster'),
    devices: ofKind('device'),
    phenomena: ofKind('phenomenon'),
    vendors: ofKind('vendor'),
    order: () => some(turnOrder(campaign)),
    effects: () => campaign.effects.map((effect) => effectData(effect, campaign)),
    purses: () => campaign.purses.map((purse) => purseData(purse, campaign)),
    hoards: () =>
      campaign.hoards.map(({ name, booty, found }) => ({
        name,
        rolled: found !== null,
        ...bootyData(found ?? booty, campaign),
      })),
    ledger: () =>
      campaign.ledger.map(({ at, purse, text, amount, standard }) => ({
        when: when(at),
        purse,
        text,
        amount: formatWorth(amount, standard, rules.rates),
      })),
    journal: () =>
      campaign.journal
        .toSorted((a, b) => secondsOf(a.at) - secondsOf(b.at))
        .map(({ at, text }) => ({ when: when(at), text })),
    places: () => {
      const byPlace = Map.groupBy(campaign.entities, (member) => whereIs(member)?.placeId);
      return campaign.places.map(({ id, name, notes, visited }) => ({
        name,
        notes,
        visited,
        present: some(byPlace.get(id) ?? []),
      }));
    },
    rules: () => rules.entries.map(({ section, variable, value }) => ({ section, name: variable, value })),
  };
}

export function metaOf(campaign: PlayersCampaign): Map<string, Metafunction> {
  const rules = rulesOf(campaign);
  const { standard, rates } = rules;
  const constant = (value: string): Metafunction => ({ arity: 0, call: () => value });
  const same = (a: Value | undefined, b: Value | undefined): boolean =>
    textOf(a).toLowerCase() === textOf(b).toLowerCase();
  const indexes = new WeakMap<Value[], Map<string, Value>>();
  const named = (list: Value | undefined, name: Value | undefined): Value => {
    const items = listOf(list);
    const index = indexes.get(items) ?? new Map(items.toReversed().map((item) => [fold(textOf(item)), item]));
    indexes.set(items, index);
    return index.get(fold(textOf(name))) ?? '';
  };
  const purses = campaign.purses
    .map(({ money }) => valueOf(MONEY, money))
    .filter((money) => money.standard === standard);
  return new Map(
    Object.entries({
      campaign: constant(campaign.setting.name),
      date: constant(formatDate(nowOf(campaign), rules)),
      time: constant(formatClock(nowOf(campaign))),
      round: constant(String(campaign.setting.round)),
      wealth: constant(formatWorth(sum(purses.map((money) => smallestUnits(money, rates))), standard, rates)),
      count: { arity: 1, call: (list) => String(listOf(list).length) },
      find: { arity: 2, call: named },
      field: {
        arity: 2,
        call: (who = '', key) => partOf(named(isRecord(who) ? partOf(who, 'fields') : [], key), 'value'),
      },
      equals: { arity: 2, call: same },
      not: { arity: 1, call: (value) => !isTrue(value) },
      upper: { arity: 1, call: (value) => textOf(value).toUpperCase() },
    } satisfies Record<string, Metafunction>),
  );
}

function memberData(member: Member, campaign: Campaign): Value {
  const { fields, movement } = underEffects(member, campaign);
  const purse = campaign.purses.find(({ ownerId }) => ownerId === member.id);
  return {
    name: member.name,
    kind: KIND_NAMES[member.kind],
    group: byId(campaign.groups, member.groupId)?.name ?? '',
    size: member.size,
    hp: String(member.hp),
    maxHp: String(member.maxHp),
    initiative: String(member.initiative ?? ''),
    speeds: Object.entries(movement).map(([mode, rate]) => `${MODE_NAMES[mode as Mode]} ${rate}`),
    where: describeWhere(member, campaign),
    notes: member.notes,
    fields: fields.map(([name, value]) => ({ name, value })),
    effects: effectsOn(member, campaign).map((effect) => effectData(effect, campaign)),
    purse: purse ? purseData(purse, campaign) : '',
  };
}

function effectData(effect: Effect, campaign: Campaign): Value {
  const { name, source, states, casterId } = effect;
  return {
    name,
    source,
    states,
    caster: byId(campaign.entities, casterId)?.name ?? '',
    status: describePhase(effect, campaign),
  };
}

function purseData({ name, money, goods }: RecordOf<'purses'>, campaign: Campaign): Value {
  const [coins, { rates }] = [valueOf(MONEY, money), rulesOf(campaign)];
  const worth = formatWorth(smallestUnits(coins, rates), coins.standard, rates);
  return { name, coins: formatMoney(coins), worth, goods: bootyData(goods, campaign).items };
}

function bootyData(text: string, campaign: Campaign): { items: string[]; worth: string } {
  const booty = valueOf(BOOTY, text);
  return { items: booty.map((item) => describeItem(item, campaign)), worth: describeWorth(booty, campaign) };
}
