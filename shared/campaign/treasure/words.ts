import { grouped } from '../../core/words.ts';
import type { Campaign } from '../campaign.ts';
import { type Booty, type BootyItem, bootyStandard, type Price, type Quantity } from '../notation/booty.ts';
import { DICE } from '../notation/dice.ts';
import { rulesOf } from '../rules.ts';
import { expectedWorth } from './hoard.ts';
import { formatWorth } from './purse.ts';

/** `120 gp`, `d4 × gem at 50 gp`. A possession is the device with its number. */
export function describeItem(item: BootyItem, { entities }: Pick<Campaign, 'entities'>): string {
  if (item.kind === 'coins') return describePrice({ quantity: item.amount, coin: item.coin });
  const amount = item.amount === null ? '' : `${describeQuantity(item.amount)} × `;
  if (item.kind === 'possession') {
    const device = entities.find(({ kind, number }) => kind === 'device' && number === item.id);
    return amount + (device?.name ?? `possession ${item.id}`);
  }
  const name = item.kind === 'misc' ? item.label.replaceAll('_', ' ') : item.kind;
  return `${amount}${name} at ${describePrice(item.price)}`;
}

export function describeBooty(booty: Booty, campaign: Pick<Campaign, 'entities'>): string {
  return booty.map((item) => describeItem(item, campaign)).join(', ') || 'nothing';
}

/** What it is worth, or with dice in it, what it is worth on average. */
export function describeWorth(booty: Booty, campaign: Campaign): string {
  const { rates, standard } = rulesOf(campaign);
  const worth = expectedWorth(booty, rates);
  return worth === null
    ? 'Too much to work out'
    : formatWorth(worth, bootyStandard(booty) ?? standard, rates);
}

function describePrice({ quantity, coin }: Price): string {
  return coin === '$' ? `$${describeQuantity(quantity)}` : `${describeQuantity(quantity)} ${coin}`;
}

function describeQuantity(quantity: Quantity): string {
  return typeof quantity === 'number' ? grouped(quantity) : DICE.write(quantity);
}
