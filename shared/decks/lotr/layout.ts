import type { LotrCard } from '../../cards/lotr/card.ts';
import type { DeckLayout } from '../layout.ts';

export const SITES_IN_A_DECK = 9;
/** The twilight that a starting fellowship may cost, before any card lowers its own cost. */
export const STARTING_TWILIGHT = 4;

/** Characters come before the cards that help them. */
const TYPE_ORDER = [
  'Companion',
  'Minion',
  'Ally',
  'Follower',
  'Artifact',
  'Possession',
  'Condition',
  'Event',
];

export const LOTR_LAYOUT: DeckLayout<LotrCard> = {
  zones: [
    { id: 'ring-bearer', label: 'Ring-bearer', isDrawn: false, holds: 'one' },
    { id: 'ring', label: 'Ring', isDrawn: false, holds: 'one' },
    {
      id: 'site',
      label: 'Sites',
      isDrawn: false,
      holds: 'one-each',
      size: SITES_IN_A_DECK,
      hint: 'Add nine sites from the catalogue.',
    },
    {
      id: 'free-peoples',
      label: 'Free Peoples',
      isDrawn: true,
      holds: 'copies',
      hint: 'Companions, allies and what they carry.',
    },
    { id: 'shadow', label: 'Shadow', isDrawn: true, holds: 'copies', hint: 'Minions and their devices.' },
    { id: 'map', label: 'Map', isDrawn: false, holds: 'one' },
  ],
  drawZones: ['free-peoples', 'shadow'],
  leadZone: 'ring-bearer',
  handSize: 8,
  homeZone,
  fits: (card, zone) => (zone === 'ring-bearer' ? card.ringBearer : homeZone(card) === zone),
  copyKey: ({ titleKey }) => titleKey,
  copyName: ({ title }) => title,
  rank: ({ type, siteNumber }) => (type === 'Site' ? (siteNumber ?? 0) : TYPE_ORDER.indexOf(type)),
};

function homeZone({ type, side }: LotrCard): string {
  if (type === 'Site') return 'site';
  if (type === 'Map') return 'map';
  if (type === 'The One Ring') return 'ring';
  return side === 'Shadow' ? 'shadow' : 'free-peoples';
}
