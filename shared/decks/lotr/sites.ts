import type { LotrCard } from '../../cards/lotr/card.ts';
import { type LotrFormat, MAP_BLOCKS } from '../../cards/lotr/formats.ts';
import { copiesIn } from '../deck.ts';
import { type Contents, groupsOf, idsOf, type ZonedCopies, linesIn } from '../legality/contents.ts';
import type { LotrViolation, Violation } from '../legality/violation.ts';
import { SITES_IN_A_DECK } from './layout.ts';

export const MOST_PER_SHADOW_NUMBER = 3;
const SITE_NUMBERS = Array.from({ length: SITES_IN_A_DECK }, (_, index) => index + 1);

type Path = Omit<LotrViolation & { rule: 'site-block' }, 'rule'>;

export function* siteViolations(contents: Contents<LotrCard>, format: LotrFormat): Generator<Violation> {
  const sites = linesIn(contents, ['site']).filter(({ card }) => card.type === 'Site');
  const path = pathOf(sites, linesIn(contents, ['map'])[0], format);
  const onPath = sites.filter(({ card }) => card.block === path.block);
  const isNumbered = path.block !== 'Shadows';
  const have = copiesIn(sites);

  if (have !== SITES_IN_A_DECK) {
    const numbers = isNumbered && onPath.length > 0 ? SITE_NUMBERS : [];
    const lacking = numbers.filter((number) => !onPath.some(({ card }) => card.siteNumber === number));
    yield { rule: 'site-count', have, lacking, cards: have > SITES_IN_A_DECK ? idsOf(sites) : [] };
  }
  if (onPath.length < sites.length)
    yield { rule: 'site-block', ...path, cards: idsOf(sites.filter((site) => !onPath.includes(site))) };
  yield* isNumbered ? crowded(onPath, 'site-numbers', 'siteNumber', 1) : unnumberedViolations(onPath);
}

function pathOf(
  sites: ZonedCopies<LotrCard>[],
  map: ZonedCopies<LotrCard> | undefined,
  format: LotrFormat,
): Path {
  if (format.sitePath !== 'anyOneBlock') return { block: format.sitePath, by: 'format' };
  const mapped = format.requiresMap && map && MAP_BLOCKS[map.card.originalId];
  if (mapped) return { block: mapped, by: { map: map.card.title } };
  const [commonest] = groupsOf(sites, (card) => card.block).sort((a, b) => b.length - a.length);
  return { block: commonest?.[0]?.card.block ?? '', by: 'most' };
}

function* unnumberedViolations(sites: ZonedCopies<LotrCard>[]): Generator<Violation> {
  for (const same of groupsOf(sites, (card) => card.originalId))
    if (copiesIn(same) > 1) yield { rule: 'repeated-site', cards: idsOf(same) };
  yield* crowded(sites, 'shadow-numbers', 'twilight', MOST_PER_SHADOW_NUMBER);
}

/** The numbers that more than `most` sites share. */
function crowded(
  sites: ZonedCopies<LotrCard>[],
  rule: 'site-numbers' | 'shadow-numbers',
  field: 'siteNumber' | 'twilight',
  most: number,
): Violation[] {
  return [...Map.groupBy(sites, ({ card }) => card[field])]
    .filter(([, same]) => copiesIn(same) > most)
    .map(([number, same]) => ({ rule, number, have: copiesIn(same), cards: idsOf(same) }));
}
