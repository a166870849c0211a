/** SdA's word for each zone, in the order in which it writes them. It needs the capital S in FellowShip. */
export const SIDES = {
  'ring-bearer': 'Frodo',
  ring: 'Ring',
  site: 'Site',
  'free-peoples': 'FellowShip',
  shadow: 'Shadow',
};

export type DckZone = keyof typeof SIDES;

export const DCK_ZONES = Object.keys(SIDES) as DckZone[];

export function isDckZone(zone: string): zone is DckZone {
  return Object.hasOwn(SIDES, zone);
}

/** SdA ignores the Quantity elsewhere. */
export function hasQuantity(zone: string): boolean {
  return zone === 'free-peoples' || zone === 'shadow';
}

export function zoneOfSide(side: string): DckZone | undefined {
  return DCK_ZONES.find((zone) => SIDES[zone].toLowerCase() === side.toLowerCase());
}
