import { readHjson } from '../../../core/hjson.ts';
import { parseInteger } from '../../../core/numbers.ts';
import type { ProblemLog } from '../../../core/problem.ts';
import { type ListedCard, SITE_PATHS, toSide } from './listed-card.ts';

/** Gemp numbers the Player's Council's sets from here: 102 is V2. */
const FIRST_V_SET = 100;

/** One of Gemp's files of card definitions. */
export function readGempList(text: string, log: ProblemLog): ListedCard[] | null {
  const definitions = readHjson(text, log, { name: 'Hjson', code: 'bad-card-list' });
  if (definitions === undefined) return null;
  return Object.entries(definitions ?? {}).map(([gempId, definition]) => toListed(gempId, definition));
}

/** Gemp's keys are not case-sensitive. */
function valueAt(object: unknown, key: string): unknown {
  const entries = typeof object === 'object' ? Object.entries<unknown>({ ...object }) : [];
  return entries.find(([name]) => name.toLowerCase() === key)?.[1];
}

/** Any value may be given alone or as a list. */
function toTexts(value: unknown): string[] {
  const isPlain = (item: unknown): boolean => ['string', 'number', 'boolean'].includes(typeof item);
  return [value]
    .flat()
    .filter(isPlain)
    .map((item) => String(item).trim());
}

function toListed(gempId: string, definition: unknown): ListedCard {
  const all = (key: string): string[] => toTexts(valueAt(definition, key));
  const one = (key: string): string => all(key).join('\n');
  const [, set = '', number = ''] = /^(\d+)_(\d+)$/.exec(gempId) ?? [];
  const type = one('type');
  const block = SITE_PATHS.find((path) => one('block').toLowerCase().includes(path.toLowerCase()));
  return {
    text: withEmphasisOnly(one('gametext')),
    lore: withEmphasisOnly(one('lore')),
    ...(one('picture') && { picture: one('picture') }),
    number: parseInteger(number),
    setName: '',
    facts: {
      title: one('title'),
      subtitle: one('subtitle'),
      type,
      set: Number(set) >= FIRST_V_SET ? `V${Number(set) - FIRST_V_SET}` : set,
      rarity: toTexts(valueAt(valueAt(definition, 'cardinfo'), 'rarity'))
        .join('')
        .replace('_', '')
        .toUpperCase(),
      gempId,
      lackeyId: '',
      unique: !['', 'false', '0'].includes(one('unique')),
      side: toSide(one('side')),
      culture: one('culture'),
      race: one('race'),
      itemClass: all('itemclass').map(sentenceCase).join(', '),
      keywords: [...all('keywords'), ...all('keyword')].map((word) =>
        sentenceCase(word.replace(/(?<=\S)\+/, ' +')),
      ),
      phases: [...all('timewords'), ...all('timeword')].map(sentenceCase),
      twilight: parseInteger(one('twilight')),
      strength: parseInteger(one('strength')),
      vitality: parseInteger(one('vitality')),
      resistance: parseInteger(one('resistance')),
      signet: one('signet'),
      siteNumber: parseInteger(one('site')),
      block: type === 'Site' ? (block ?? 'Shadows') : '',
      home: all('allyhome').join(';'),
      ringBearer: one('canstartwithring') === 'true',
    },
  };
}

function sentenceCase(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1).toLowerCase();
}

function withEmphasisOnly(text: string): string {
  return text
    .replace(/(?:(?<!\s)\s+)?<br\s*\/?>\s*/gi, '\n')
    .replace(/<\/?(?![bi]>)[a-z][^<>]*>/gi, '')
    .replaceAll('&nbsp;', ' ')
    .replaceAll('&amp;', '&')
    .trim();
}
