import type { Notation } from './notation.ts';

export const MODES = ['onland', 'swim', 'flying', 'web', 'burrow', 'hop'] as const;
export type Mode = (typeof MODES)[number];

export const MODE_NAMES: Record<Mode, string> = {
  onland: 'Land',
  swim: 'Swim',
  flying: 'Fly',
  web: 'Web',
  burrow: 'Burrow',
  hop: 'Hop',
};

/** The keys keep the order in which they were written. */
export type Movement = Partial<Record<Mode, number>>;

export const MOVEMENT: Notation<Movement> = {
  name: 'a list of speeds',
  example: 'onland:12,swim:1',
  scan: (scanner) => {
    const movement: Movement = {};
    if (scanner.isDone()) return movement;
    do {
      const start = scanner.next();
      const mode = scanner.oneOf(MODES);
      if (mode in movement) scanner.fail('a way of moving that has no speed yet', start);
      scanner.expect(':', 'the speed');
      movement[mode] = scanner.decimal('the speed', 0);
    } while (scanner.take(','));
    return movement;
  },
  write: (movement) =>
    Object.entries(movement)
      .map(([mode, rate]) => `${mode}:${rate}`)
      .join(','),
};
