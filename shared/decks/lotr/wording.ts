import { counted, listed } from '../../core/words.ts';
import type { LotrViolation } from '../legality/violation.ts';
import { SITES_IN_A_DECK } from './layout.ts';
import { MOST_PER_SHADOW_NUMBER } from './sites.ts';

/** `names` are those of the cards at fault, and `label` gives a zone's. */
export function wordLotrViolation(
  violation: LotrViolation,
  format: string,
  names: string,
  label: (zone: string) => string,
): string {
  switch (violation.rule) {
    case 'ring-bearer':
    case 'ring':
    case 'map': {
      const zone = label(violation.rule);
      return {
        unused: `${format} is played without a ${zone}.`,
        none: `The deck has no ${zone}.`,
        several: `The deck has ${counted(violation.have, zone)}, and may have only one.`,
        unfit: `${names} cannot be the ${zone}.`,
      }[violation.fault];
    }
    case 'site-count': {
      const { have, lacking } = violation;
      const advice = lacking.length > 0 ? ` It lacks site ${listed(lacking.map(String))}.` : '';
      return `The deck has ${counted(have, 'site')}, and needs exactly ${SITES_IN_A_DECK}.${advice}`;
    }
    case 'site-block': {
      const { by, block } = violation;
      const leads = { format: `${format} uses`, most: 'All sites must be of one block, and most are' };
      return `${typeof by === 'string' ? leads[by] : `${by.map} calls for`} ${block} sites. From another block: ${names}.`;
    }
    case 'site-numbers':
      return `There can be only one site ${violation.number}: ${names}.`;
    case 'repeated-site':
      return `The sites must all differ, but ${names} is repeated.`;
    case 'shadow-numbers':
      return `${violation.have} sites have the Shadow number ${violation.number}; at most ${MOST_PER_SHADOW_NUMBER} may.`;
    case 'errata':
      return `${format} ${violation.isWanted ? 'allows only' : 'does not use'} the errata version of: ${names}.`;
  }
}
