import type { Zone } from '../deck.ts';

export type DckZone = Exclude<Zone, 'map'>;

/** SdA's word for each zone, in the order in which it writes them. It needs the capital S in FellowShip. */
export const SIDES: Record<DckZone, string> = {
  'ring-bearer': 'Frodo',
  ring: 'Ring',
  site: 'Site',
  'free-peoples': 'FellowShip',
  shadow: 'Shadow',
};

export const DCK_ZONES = Object.keys(SIDES) as DckZone[];

export function zoneOfSide(side: string): DckZone | undefined {
  return DCK_ZONES.find((zone) => SIDES[zone].toLowerCase() === side.toLowerCase());
}
