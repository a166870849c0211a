import type { Face } from '../card-game.ts';
import type { LotrCard } from './card.ts';

const CHARACTERS = ['Ally', 'Companion', 'Minion'];

export function faceOf(card: LotrCard): Face {
  const traits = [
    ...card.phases,
    ...card.keywords,
    card.signet && `${card.signet} signet`,
    card.home && `Home ${card.home}`,
  ];
  // On a card that is borne, the numbers are modifiers.
  const asPrinted = (value: number | null): string =>
    value !== null && value > 0 && !CHARACTERS.includes(card.type)
      ? `+${value}`
      : String(value ?? '').replace('-', '−');
  const stats = {
    Strength: asPrinted(card.strength),
    Vitality: asPrinted(card.vitality),
    Resistance: asPrinted(card.resistance),
    Site: String(card.siteNumber ?? ''),
  };
  return {
    title: `${card.unique ? '•\u00a0' : ''}${card.title}`,
    cost: card.twilight === null ? null : { label: 'Twilight', value: String(card.twilight) },
    band: [card.culture || card.block, card.type].filter(Boolean).join(' · '),
    detail: card.race || card.itemClass,
    traits: traits.flatMap((trait) => (trait ? `${trait}.` : [])).join(' '),
    stats: Object.entries(stats).filter(([, value]) => value !== ''),
  };
}
