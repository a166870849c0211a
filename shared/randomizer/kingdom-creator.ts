// The links of dominionrandomizer.com, whose program is KingdomCreator, and the list that online Dominion takes.
import { nameKey } from './card-names.ts';
import { findCard, type GamePack } from './game.ts';
import type { NamedCard } from './setup/named-cards.ts';
import { cardsOf, findStep, type Setup } from './setup/setup.ts';

/** The game that all of these are about. */
export const KINGDOM_GAME = 'dominion';

const SITE = 'https://www.dominionrandomizer.com/';
/** By kind of card. */
const LISTS = {
  event: 'events',
  landmark: 'landmarks',
  project: 'projects',
  way: 'ways',
  trait: 'traits',
  ally: 'ally',
  prophecy: 'prophecy',
};
/** Steps with a parameter of their own name. */
const PICKS = ['bane', 'ferryman', 'riverboat'];
const CHANCES = ['colonies', 'shelters'];

/** `game` is in English. */
export function kingdomLink(game: GamePack, { cards, extras }: Setup): string {
  const key = (id: string): string => nameKey(findCard(game, id)?.title ?? id);
  const withPartner = (id: string): string => {
    const partner = extras.find((extra) => extra.by === id && findCard(game, extra.id)?.kind === 'main');
    return partner ? `${key(id)}(${key(partner.id)})` : key(id);
  };
  const ofStep = (wanted: string): string[] =>
    extras.filter(({ step }) => step === wanted).map(({ id }) => id);
  const ofKind = (kind: string): string[] =>
    extras.map(({ id }) => id).filter((id) => findCard(game, id)?.kind === kind);
  const parameters: [string, string[]][] = [
    ['supply', cards.map(key).sort()],
    ...PICKS.map((step): [string, string[]] => [step, ofStep(step).map(key)]),
    ...Object.entries(LISTS).map(([kind, name]): [string, string[]] => [name, ofKind(kind).map(withPartner)]),
    ...CHANCES.map((step): [string, string[]] => [step, ofStep(step).map(() => '1')]),
  ];
  const given = parameters.filter(([, values]) => values.length > 0);
  return `${SITE}?${given.map(([name, values]) => `${name}=${values.map(encodeURIComponent).join()}`).join('&')}`;
}

/** Null if the text holds no such link. */
export function readKingdomLink(text: string): NamedCard[] | null {
  const query = /dominionrandomizer\.com[^\s?]{0,100}\?(\S*)/i.exec(text)?.[1];
  if (query === undefined) return null;
  return query.split('&').flatMap((parameter): NamedCard[] => {
    const [label = '', value = ''] = parameter
      .replace(/%([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
      .split('=');
    if (CHANCES.includes(label)) return /^(1|true)/.test(value) ? [{ name: label }] : [];
    if (!['supply', 'cards', ...PICKS, ...Object.values(LISTS)].includes(label)) return [];
    return value
      .split(',')
      .filter(Boolean)
      .map((item) => {
        const [name = '', partner] = item.split('(');
        return { name, label, partner };
      });
  });
}

/** The piles and the landscapes, each pile by its top card. `game` is in English. */
export function onlineList(game: GamePack, { cards, extras }: Setup): string {
  const landscapes = extras.filter(
    ({ step, id }) => findStep(game, step)?.kind !== 'mark' && findCard(game, id)?.kind !== 'main',
  );
  return cardsOf(game, [...cards, ...landscapes.map(({ id }) => id)])
    .map(({ title }) => title.split(' / ')[0])
    .join(', ');
}
