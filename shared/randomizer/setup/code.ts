// A set-up as a short code. It holds the outcome, not a seed, so owned boxes, rules and language make no difference.
// It is one number in mixed radix, whose digits are places in the game's sorted ids, written in Crockford's base 32.
import type { GamePack } from '../game.ts';
import type { Extra, Setup } from './setup.ts';

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHECK = 2 ** 20;
const SEATS = 12;
/** Room for thousands of cards. Reading costs time as the square of the length. */
const LONGEST_CODE = 10_000;

export function formatCode(game: GamePack, setup: Setup): string {
  const ids = idsOf(game);
  const { steps } = game.playbook;
  // Where the players get the cards, their order says whose they are.
  const cards = game.playbook.each ? setup.cards : setup.cards.toSorted();
  const digits: [digit: number, radix: number][] = [
    [checkOf(game, { ...setup, cards }), CHECK],
    [setup.players - 1, SEATS],
    [setup.first - 1, setup.players],
  ];
  const addCount = (count: number): void => {
    for (let rest = count; rest >= 0; rest -= 15) digits.push([Math.min(rest, 15), 16]);
  };
  addCount(cards.length);
  for (const id of cards) digits.push([ids.indexOf(id), ids.length]);
  addCount(setup.extras.length);
  const known: (string | undefined)[] = [undefined, ...cards];
  for (const { step, id, by } of setup.extras) {
    digits.push(
      [steps.findIndex((other) => other.id === step), steps.length],
      [ids.indexOf(id), ids.length],
      [Math.max(0, known.indexOf(by)), known.length],
    );
    known.push(id);
  }

  const number = digits.reduceRight((high, [digit, radix]) => high * BigInt(radix) + BigInt(digit), 0n);
  const letters = number.toString(32).replace(/./g, (digit) => ALPHABET.charAt(parseInt(digit, 32)));
  return letters.replace(/.{5}(?=.)/g, '$&-');
}

/** Takes a code, or a copied set-up with its code in it. Null if it is mistyped, or not of this game's data. */
export function parseCode(game: GamePack, text: string): Setup | null {
  const code = /Code:(.*)/i.exec(text)?.[1] ?? text;
  const letters = code.toUpperCase().replace(/[\s\p{Pd}]/gu, '');
  if (letters.length > LONGEST_CODE) return null;
  let number = 0n;
  for (const letter of letters.replaceAll('O', '0').replace(/[IL]/g, '1')) {
    if (!ALPHABET.includes(letter)) return null;
    number = number * 32n + BigInt(ALPHABET.indexOf(letter));
  }
  // Steps that were added at the end of a playbook leave its older codes good.
  const { steps } = game.playbook;
  for (let count = steps.length; count >= 0; count--) {
    const setup = readDigits(
      { ...game, playbook: { ...game.playbook, steps: steps.slice(0, count) } },
      number,
    );
    if (setup) return setup;
  }
  return null;
}

function readDigits(game: GamePack, whole: bigint): Setup | null {
  let number = whole;
  const take = (radix: number): number => {
    const base = BigInt(Math.max(1, radix));
    const digit = Number(number % base);
    number /= base;
    return digit;
  };
  const takeCount = (): number => {
    let count = 0;
    for (let digit = 15; digit === 15; count += digit) digit = take(16);
    return count;
  };

  const ids = idsOf(game);
  const { steps } = game.playbook;
  const check = take(CHECK);
  const players = take(SEATS) + 1;
  const first = take(players) + 1;
  const cards = Array.from({ length: takeCount() }, () => ids[take(ids.length)] ?? '');
  const known: (string | undefined)[] = [undefined, ...cards];
  const extras = Array.from({ length: takeCount() }, (): Extra => {
    const [step = '', id = ''] = [steps[take(steps.length)]?.id, ids[take(ids.length)]];
    const by = known[take(known.length)];
    known.push(id);
    return { step, id, ...(by !== undefined && { by }) };
  });
  const setup = { cards, extras, expansions: [], tested: {}, players, first };
  return number === 0n && cards.length > 0 && check === checkOf(game, setup) ? setup : null;
}

function idsOf({ cards, extras, playbook }: GamePack): string[] {
  return [...cards, ...extras, ...playbook.steps].map(({ id }) => id);
}

/** FNV-1a of the ids themselves, so that other data gives an error and never another set-up. */
function checkOf(game: GamePack, { cards, extras, players, first }: Setup): number {
  const parts = [game.id, players, first, ...cards, ...extras.flatMap(({ step, id }) => [step, id])];
  let hash = 0x811c9dc5;
  for (const letter of parts.join('\n')) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 8) % CHECK;
}
