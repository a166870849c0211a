import { counted, listed } from '../../core/words.ts';
import { SITES_IN_A_DECK } from '../deck.ts';
import { type Contents, copiesIn, fault, groupsOf, type Line, namesOf } from './contents.ts';
import { type DeckFormat, MAP_BLOCKS } from './formats.ts';
import type { Fault } from './violation.ts';

const MOST_PER_SHADOW_NUMBER = 3;
const SITE_NUMBERS = Array.from({ length: SITES_IN_A_DECK }, (_, index) => index + 1);

export function* siteFaults({ zones }: Contents, format: DeckFormat): Generator<Fault> {
  const sites = zones.site.filter(({ card }) => card.type === 'Site');
  const { block, reason } = pathOf(sites, zones.map[0], format);
  const onPath = sites.filter(({ card }) => card.block === block);
  const count = copiesIn(sites);

  if (count !== SITES_IN_A_DECK) {
    yield fault('site-count', count > SITES_IN_A_DECK ? sites : [], () => {
      const lacking = SITE_NUMBERS.filter((number) => !onPath.some(({ card }) => card.siteNumber === number));
      const isWorthNaming = block !== 'Shadows' && onPath.length > 0 && lacking.length > 0;
      const advice = isWorthNaming ? ` It lacks site ${listed(lacking.map(String))}.` : '';
      return `The deck has ${counted(count, 'site')}, and needs exactly ${SITES_IN_A_DECK}.${advice}`;
    });
  }
  if (onPath.length < sites.length) {
    const strays = sites.filter(({ card }) => card.block !== block);
    yield fault('site-block', strays, () => `${reason}. From another block: ${namesOf(strays)}.`);
  }
  yield* block === 'Shadows' ? unnumberedFaults(onPath) : numberedFaults(onPath);
}

function pathOf(sites: Line[], map: Line | undefined, format: DeckFormat): { block: string; reason: string } {
  if (format.sitePath !== 'anyOneBlock') {
    return { block: format.sitePath, reason: `${format.name} uses ${format.sitePath} sites` };
  }
  const mapped = format.requiresMap && map && MAP_BLOCKS[map.card.originalId];
  if (mapped) return { block: mapped, reason: `${map.card.title} calls for ${mapped} sites` };
  const [commonest] = groupsOf(sites, (card) => card.block).sort((a, b) => b.length - a.length);
  const block = commonest?.[0]?.card.block ?? '';
  return { block, reason: `All sites must be of one block, and most are ${block} sites` };
}

function* numberedFaults(sites: Line[]): Generator<Fault> {
  for (const same of groupsOf(sites, (card) => card.siteNumber)) {
    if (copiesIn(same) === 1) continue;
    const number = same[0]?.card.siteNumber;
    yield fault('site-numbers', same, () => `There can be only one site ${number}: ${namesOf(same)}.`);
  }
}

function* unnumberedFaults(sites: Line[]): Generator<Fault> {
  for (const same of groupsOf(sites, (card) => card.originalId)) {
    if (copiesIn(same) === 1) continue;
    yield fault('repeated-site', same, () => `The sites must all differ, but ${namesOf(same)} is repeated.`);
  }
  for (const same of groupsOf(sites, (card) => card.twilight)) {
    if (copiesIn(same) <= MOST_PER_SHADOW_NUMBER) continue;
    yield fault('shadow-numbers', same, () => {
      const number = same[0]?.card.twilight;
      return `${copiesIn(same)} sites have the Shadow number ${number}; at most ${MOST_PER_SHADOW_NUMBER} may.`;
    });
  }
}
