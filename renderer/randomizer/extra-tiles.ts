import { counted } from '#shared/core/words.ts';
import type { ShownExtra } from '#shared/randomizer/setup/shown.ts';
import { lookOf } from './card-look.ts';

export interface Tile {
  extra: ShownExtra;
  caption: string;
  title: string;
  detail: string;
  tone: string;
}

/** For piles whose types have no tone, in the order of the piles. */
const PILE_TONES = ['purple', 'red', 'blue', 'green', 'gold', 'grey'];

export function tilesOf(extras: readonly ShownExtra[]): Tile[] {
  const piles = [...new Set(extras.map(({ step }) => step))];
  const isShown = (id: string | undefined): boolean =>
    extras.some((other) => other.id === id && (other.kind === 'pick' || other.kind === 'shuffle'));

  return extras.flatMap((extra) => {
    const { id, step, kind, label, title, types, box, by, seat } = extra;
    const tile = {
      extra,
      caption: seat ? `${label} · Player ${seat}` : label,
      title,
      detail: '',
      tone: lookOf(types).tone || (PILE_TONES[piles.indexOf(step) % PILE_TONES.length] ?? ''),
    };
    if (kind === 'chance') return { ...tile, caption: 'Play with' };
    if (kind === 'mark')
      return isShown(by?.id) ? [] : { ...tile, caption: `${label} for ${by?.title ?? ''}` };
    if (kind === 'deck') {
      const deck = extras.filter((other) => other.step === step);
      return deck[0] === extra
        ? { ...tile, title: counted(deck.length, 'card'), detail: 'In the checklist', tone: '' }
        : [];
    }
    const marked = extras.filter((other) => other.kind === 'mark' && other.by?.id === id);
    const details = [
      ...marked.map((pile) => `On ${pile.title}`),
      ...(extra.lockable ? types.slice(1) : []),
      box,
    ];
    return { ...tile, detail: details.join(' · ') };
  });
}
