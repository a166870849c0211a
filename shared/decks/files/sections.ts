import { fold } from '../../core/fold.ts';
import type { Section } from './listing.ts';

/** Headings, folded and without spaces. `draw` ends a section without beginning one that tells anything. */
const HEADINGS: [Section | 'draw', RegExp][] = [
  ['ring-bearer', /^(ringbearer|rb)$/],
  ['ring', /^(onering|ring)$/],
  ['starting', /^(start|starting(fellowship|companions|cards|lineup)?|ringbearer(and)?ring)$/],
  ['site', /^(sites?|site(path|deck)|adventure(deck|path))$/],
  ['map', /^map$/],
  ['free-peoples', /^(freepeoples?|fp|fellowship|free)(side|cards|drawdeck|deck)?$/],
  ['shadow', /^shadow(side|cards|drawdeck|deck)?$/],
  ['unplaced', /^(unplaced|sideboard)$/],
  ['draw', /^(draw|main)?deck(list)?$/],
];

const CARD_TYPES = /^(companion|allie|ally|follower|minion|artifact|possession|condition|event)s?$/;

/** What a heading or a zone's name stands for. `type` is a subheading such as Allies; null is no heading. */
export function readHeading(text: string): Section | 'draw' | 'type' | null {
  const key = fold(text).replaceAll(' ', '');
  return HEADINGS.find(([, pattern]) => pattern.test(key))?.[0] ?? (CARD_TYPES.test(key) ? 'type' : null);
}

export function readSection(text: string): Section | undefined {
  const heading = readHeading(text);
  return heading === null || heading === 'draw' || heading === 'type' ? undefined : heading;
}
