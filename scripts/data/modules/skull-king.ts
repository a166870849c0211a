import type { Calc, Control, ScoreModule } from '#shared/score/module.ts';
import {
  choice,
  heading,
  info,
  into,
  number,
  onlyIf,
  optional,
  RED,
  rows,
  type Rows,
  table,
  tableOf,
  times,
} from './parts.ts';

const EIGHT_CARDS = 'At most eight cards a round';

/** A number of tricks. Until one is chosen it is -1, and the round scores nothing. */
function tricks(title: string, cards: number): Control {
  const counts = Array.from({ length: cards + 1 }, (_, index) => index);
  return choice(title, title, ['–', ...counts.map(String)], [-1, ...counts]);
}

function round(cards: number): Rows {
  const name = (what: string): string => `Round ${cards} ${what}`;
  const [bid, won, extra] = [name('bid'), name('tricks'), name('bonus')];
  const [least, played, given, off, hit, zero, result] = [
    name('least'),
    name('played'),
    name('negative tricks'),
    name('off'),
    name('hit'),
    name('zero bid'),
    name('result'),
  ];
  const zeroBid = (dealt: number): Calc =>
    onlyIf(zero, into(result, table(result, won, { 0: 10 * dealt, '1+': -10 * dealt })));
  return rows(
    heading(`Round ${cards}`, RED),
    tricks(bid, cards),
    tricks(won, cards),
    number(extra),
    into(least, { type: 'min', var1: [bid, won] }),
    into(played, table(played, least, { '0+': 1 })),
    into(given, times(given, won, -1)),
    into(off, times(off, [bid, given], 1)),
    into(hit, table(hit, off, { 0: 1 })),
    into(zero, table(zero, bid, { 0: 1 })),
    // Each of these that applies replaces the result before it.
    into(
      result,
      table(
        result,
        off,
        tableOf(-cards, cards, (by) => 0 - 10 * Math.abs(by)),
      ),
    ),
    onlyIf(hit, into(result, times(result, bid, 20))),
    zeroBid(cards),
    ...(cards > 8 ? [optional(EIGHT_CARDS, zeroBid(8))] : []),
    onlyIf(played, times(won, result, 1)),
    onlyIf(played, times(extra, extra, [hit])),
  );
}

export const skullKing: ScoreModule = {
  info: info('Skull King'),
  ...rows(...Array.from({ length: 10 }, (_, index) => round(index + 1))),
};
