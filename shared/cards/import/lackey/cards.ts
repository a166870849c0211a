import type { ProblemLog } from '../../../core/problem.ts';
import { type GameBuilder, makeId } from '../game-builder.ts';
import { addRows, distinctLabels } from '../table.ts';
import { asMagicCard, asMagicHeadings, MAGIC_COLUMNS } from './magic.ts';
import type { PictureAddresses } from './pictures.ts';
import { splitLackeyRows } from './rows.ts';

const ROLES = ['name', 'set', 'code'] as const;
const PICTURES = [
  ['Picture address', 'picture'],
  ['Address of the back', 'backPicture'],
] as const;

/** A card file begins with the name, the set and the picture's name, which together identify a printing. */
export function readLackeyCards(
  text: string,
  into: GameBuilder,
  log: ProblemLog,
  addressOf?: PictureAddresses,
): void {
  const [header, ...rows] = splitLackeyRows(text);
  const ofMagic = asMagicHeadings(header?.cells ?? []);
  const labels = distinctLabels(ofMagic ?? header?.cells ?? []);
  for (const [at, role] of ROLES.entries()) {
    // The files of one plugin may spell these three differently.
    const label = [...into.known].find(([, known]) => known.role === role)?.[0] ?? labels[at];
    if (label !== undefined) into.known.set((labels[at] = label), { role });
  }
  for (const [label, role] of PICTURES) into.known.set(label, { role });
  if (ofMagic) {
    into.family = 'magic';
    for (const [label, field] of Object.entries(MAGIC_COLUMNS)) into.known.set(label, field);
  }
  addRows(rows, labels, 0, log, (cells, [name = '', set = '', pictures = '']) => {
    const faces = pictures.split(',');
    const addresses = PICTURES.flatMap(([label], side) => {
      const address = addressOf?.(set, faces[side]?.trim() ?? '');
      return address ? [[label, address] as const] : [];
    });
    into.add(makeId(name, set, pictures), [...(ofMagic ? asMagicCard(cells) : cells), ...addresses]);
  });
}
