import { fold } from '../../core/fold.ts';
import type { Heading } from '../files/dialect.ts';

/** Headings, folded and without spaces. `starting` is the starting fellowship, with the Ring-bearer among it. */
const HEADINGS: [section: string | undefined, RegExp][] = [
  ['ring-bearer', /^(ringbearer|rb)$/],
  ['ring', /^(onering|ring)$/],
  ['starting', /^(start|starting(fellowship|companions|cards|lineup)?|ringbearer(and)?ring)$/],
  ['site', /^(sites?|site(path|deck)|adventure(deck|path))$/],
  ['map', /^map$/],
  ['free-peoples', /^(freepeoples?|fp|fellowship|free)(side|cards|drawdeck|deck)?$/],
  ['shadow', /^shadow(side|cards|drawdeck|deck)?$/],
  ['unplaced', /^(unplaced|sideboard)$/],
  ['maybe', /^maybe(board|pile)?$/],
  [undefined, /^(draw|main)?deck(list)?$/],
];

const CARD_TYPES = /^(companion|allie|ally|follower|minion|artifact|possession|condition|event)s?$/;

export function readLotrHeading(text: string): Heading | null {
  const key = fold(text).replaceAll(' ', '');
  const known = HEADINGS.find(([, pattern]) => pattern.test(key));
  return known ? { section: known[0] } : CARD_TYPES.test(key) ? 'subheading' : null;
}
