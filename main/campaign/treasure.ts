import type { NewRecord, RecordOf } from '#shared/campaign/campaign.ts';
import { BOOTY, type Booty, bootyStandard } from '#shared/campaign/notation/booty.ts';
import {
  type Coin,
  COINS,
  type Money,
  MONEY,
  moneyOf,
  smallestUnits,
  type Standard,
} from '#shared/campaign/notation/money.ts';
import { valueOf } from '#shared/campaign/notation/notation.ts';
import { rulesOf } from '#shared/campaign/rules.ts';
import { bootyOf, isSettled, lotsOf, rollBooty, TOO_LARGE_A_HOARD } from '#shared/campaign/treasure/hoard.ts';
import { addMoney, formatMoney, formatWorth, pay } from '#shared/campaign/treasure/purse.ts';
import { splitBooty } from '#shared/campaign/treasure/split.ts';
import { describeBooty } from '#shared/campaign/treasure/words.ts';
import { sum } from '#shared/core/numbers.ts';
import type { Random } from '#shared/core/random.ts';
import { refuse } from '../core/refusal.ts';
import type { Draft } from './draft.ts';
import { devicesNumbered } from './entities.ts';
import { requireValue } from './notations.ts';

type Purse = RecordOf<'purses'>;
/** What a line of the ledger is for, with the records that this names. */
type Reason = Pick<NewRecord<'ledger'>, 'text' | 'otherPurseId' | 'hoardId' | 'entityIds'>;

const BY_HAND = 'Set by hand';

export function rollHoard(draft: Draft, id: number, random: Random): void {
  const hoard = draft.require('hoards', id);
  hoard.found = BOOTY.write(
    rollBooty(valueOf(BOOTY, hoard.booty), random) ?? refuse('limit', TOO_LARGE_A_HOARD),
  );
}

/** The remainder stays in the hoard. */
export function splitHoard(draft: Draft, id: number, purseIds: readonly number[]): void {
  const hoard = draft.require('hoards', id);
  const found = valueOf(BOOTY, hoard.found ?? refuse('not-rolled', 'Roll the hoard before you split it.'));
  const purses = [...new Set(purseIds)].map((purseId) => draft.require('purses', purseId));
  const { shares, remainder } = splitBooty(found, purses.length, rulesOf(draft).rates);
  for (const [index, purse] of purses.entries()) {
    const share = shares[index] ?? [];
    if (share.length === 0) continue;
    const goods = share.filter(({ kind }) => kind !== 'coins');
    purse.goods = BOOTY.write(bootyOf(lotsOf([...valueOf(BOOTY, purse.goods), ...goods])));
    const coins = coinsIn(share, bootyStandard(share) ?? valueOf(MONEY, purse.money).standard);
    const entities = goods.flatMap((item) =>
      item.kind === 'possession' ? devicesNumbered(draft, item.id) : [],
    );
    receive(draft, purse, coins, {
      text: `Share of ${hoard.name}${goods.length > 0 ? `, with ${describeBooty(goods, { entities })}` : ''}`,
      hoardId: hoard.id,
      entityIds: entities.map((device) => device.id),
    });
  }
  hoard.found = BOOTY.write(remainder);
}

/** Returns the change in words, if there was any. */
export function transfer(
  draft: Draft,
  fromId: number | null,
  toId: number | null,
  amount: string,
  text: string,
): string | null {
  const { rates } = rulesOf(draft);
  const price = readAmount(amount);
  const units = smallestUnits(price, rates);
  const [from, to] = [fromId, toId].map((id) => (id === null ? null : draft.require('purses', id)));
  const reason = (other: Purse | null | undefined, word: string, alone: string): Reason =>
    other && !text ? { text: `${word} ${other.name}`, otherPurseId: other.id } : { text: text || alone };
  if (to) receive(draft, to, price, reason(from, 'From', 'Received'));
  if (!from) return null;

  const held = moneyIn(from, price.standard);
  const payment =
    pay(held, units, rates) ??
    refuse(
      'too-little',
      `${from.name} holds ${formatMoney(held)}, which is ${formatWorth(units - smallestUnits(held, rates), held.standard, rates)} too little.`,
    );
  from.money = MONEY.write(payment.left);
  const change =
    smallestUnits(payment.change) > 0
      ? `Handed over ${formatMoney(payment.handed)} and got ${formatMoney(payment.change)} back.`
      : null;
  enter(draft, from, price.standard, -units, reason(to, 'To', 'Paid'));
  return change;
}

/** Coins that are counted again by hand go into the ledger too, so that it always adds up. A count that is still being typed is one line. */
export function noteCorrection(draft: Draft, id: number, money: string): void {
  const purse = draft.require('purses', id);
  const [before, after] = [valueOf(MONEY, purse.money), requireValue(MONEY, money)];
  const { rates } = rulesOf(draft);
  for (const standard of ['gold', 'dollar'] as const) {
    const worth = (coins: Money): number => (coins.standard === standard ? smallestUnits(coins, rates) : 0);
    const amount = worth(after) - worth(before);
    if (amount === 0) continue;
    const last = lastPayment(draft);
    const isSameCount =
      last?.text === BY_HAND &&
      last.purseId === id &&
      last.standard === standard &&
      last.at === draft.setting.clock;
    if (!isSameCount) enter(draft, purse, standard, amount, { text: BY_HAND });
    else if ((last.amount += amount) === 0) draft.delete('ledger', last.id);
  }
}

function lastPayment(draft: Draft): RecordOf<'ledger'> | undefined {
  const highest = "SELECT max(id) FROM campaign_records WHERE campaign_id = ? AND kind = 'ledger'";
  return draft.where('ledger', `id = (${highest})`, draft.campaignId)[0];
}

function readAmount(text: string): Money {
  if (/^\s*(gp|\$):/i.test(text)) return requireValue(MONEY, text);
  const dollars = /^\s*\$\s*(\d+)(?:\.(\d\d))?\s*$/.exec(text);
  const booty = requireValue(BOOTY, dollars ? `${dollars[1] ?? 0}$ ${dollars[2] ?? 0}ct` : text);
  const standard = bootyStandard(booty);
  if (!standard || !isSettled(booty) || booty.some(({ kind }) => kind !== 'coins'))
    refuse('bad-amount', 'An amount is plain coins, such as 3gp 5sp or $4.50.');
  return coinsIn(booty, standard);
}

function coinsIn(booty: Booty, standard: Standard): Money {
  const lots = lotsOf(booty);
  const coins: readonly Coin[] = COINS[standard];
  return moneyOf(
    standard,
    coins.map((coin) =>
      sum(lots.map(({ piece, count }) => (piece.kind === 'coins' && piece.coin === coin ? count : 0))),
    ),
  );
}

/** An empty purse takes either standard. */
function moneyIn(purse: Purse, standard: Standard): Money {
  const money = valueOf(MONEY, purse.money);
  if (money.standard === standard) return money;
  if (smallestUnits(money) === 0) return moneyOf(standard);
  return refuse(
    'mixed-standards',
    `${purse.name} holds money of the ${money.standard} standard, which does not mix with the ${standard} standard.`,
  );
}

function receive(draft: Draft, purse: Purse, coins: Money, reason: Reason): void {
  purse.money = MONEY.write(addMoney(moneyIn(purse, coins.standard), coins));
  enter(draft, purse, coins.standard, smallestUnits(coins, rulesOf(draft).rates), reason);
}

function enter(draft: Draft, purse: Purse, standard: Standard, amount: number, reason: Reason): void {
  draft.add('ledger', {
    at: draft.setting.clock,
    purse: purse.name,
    purseId: purse.id,
    ...reason,
    standard,
    amount,
  });
}
