import { decodeHead } from '../core/text.ts';
import { sniffRootName } from '../core/xml/tree.ts';

export type LogFormat = 'bg-stats' | 'bgg-plays' | 'bgg-collection';

/** An export may begin with any of its lists, and only its start is looked at. */
const BG_STATS_KEYS =
  /"(playerScores|gameRefId|meRefId|isAnonymous|highestWins|bggId)"\s*:|"uuid"\s*:[^{}]{0,400}"modificationDate"\s*:|"plays"\s*:\s*\[\s*\]/;

export function recogniseLog(bytes: Uint8Array): LogFormat | null {
  const head = decodeHead(bytes).trimStart();
  if (head.startsWith('{')) return BG_STATS_KEYS.test(head) ? 'bg-stats' : null;
  if (head.startsWith('<')) return sniffRootName(bytes) === 'plays' ? 'bgg-plays' : null;
  return /(^|[,;\t])[ "]*object[ _]?name[ "]*($|[,;\t])/im.test(head) ? 'bgg-collection' : null;
}
