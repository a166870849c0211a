import { ProblemLog, type Reading, type Source } from '../../../core/problem.ts';
import { decodeText } from '../../../core/text.ts';
import { counted, listed } from '../../../core/words.ts';
import type { CardSet } from '../../definition.ts';
import type { LotrCard } from '../card.ts';
import type { LotrGame } from '../game.ts';
import type { CardText } from '../card-text.ts';
import { readGempList } from './gemp.ts';
import { readIdList } from './id-list.ts';
import { readLackeyList } from './lackey.ts';
import { type CardList, type ListedCard, toCard } from './listed-card.ts';
import { kindOfCardList } from './recognise.ts';

/** Online-only, oversized and joke cards. They share sets with real ones, and would pass as legal if added. */
const NOT_FOR_PLAY = /^LOTR\d\d(D|W|M|SPD|AFD)\d*$/;
/** Gemp's sets 50 to 99, and 150 up, are errata and playtest versions of other sets. */
const GEMP_VARIANTS = /^([5-9]\d|1[5-9]\d|[2-9]\d\d)_/;

/** Reads a Lackey-style list or a Gemp file: text for the cards that we have, and the cards that we lack. */
export function readCardList({ file, bytes }: Source, bundled: LotrGame): Reading<CardList> {
  const log = new ProblemLog(file);
  const kind = kindOfCardList(bytes);
  if (kind === null) {
    const message =
      'This is neither a Lackey-style card list (with Name, Imagefile and Text) nor a Gemp .hjson file.';
    return log.finish<CardList>(log.error('bad-card-list', message));
  }
  if (kind === 'ids') return log.finish(readIdList(decodeText(bytes), bundled, log));
  const entries = (kind === 'gemp' ? readGempList : readLackeyList)(decodeText(bytes), log);
  return log.finish(entries && gather(entries, bundled, log));
}

function gather(entries: ListedCard[], bundled: LotrGame, log: ProblemLog): CardList | null {
  const byKey = new Map<string, LotrCard>();
  for (const card of [...bundled.printings, ...bundled.errata])
    byKey.set(card.gempId, card).set(card.lackeyId, card);
  byKey.delete('');
  const [texts, cards, sets] = [
    new Map<string, CardText>(),
    new Map<string, LotrCard>(),
    new Map<string, CardSet>(),
  ];
  const passedOver: string[] = [];

  for (const entry of entries) {
    const { facts, text, lore, picture } = entry;
    const key = facts.gempId || facts.lackeyId;
    if (!byKey.has(key) && (NOT_FOR_PLAY.test(key) || GEMP_VARIANTS.test(key))) {
      passedOver.push(key);
      continue;
    }
    const card = byKey.get(key) ?? identify(entry, bundled, log);
    if (!card) continue;
    if (text || lore || picture) texts.set(card.id, { text, lore, ...(picture && { picture }) });
    if (bundled.get(card.id)) continue;
    if (cards.has(card.id))
      log.warn('repeated-card', `${card.id} is listed twice. The later entry is used.`, entry.line);
    cards.set(card.id, card);
    sets.set(card.set, {
      id: card.set,
      name: entry.setName || `Set ${card.set}`,
      abbreviation: '',
      block: '',
    });
  }

  if (passedOver.length > 0) {
    const what = counted(passedOver.length, 'online-only, oversized or playtest card');
    log.warn('not-for-play', `Left out ${what}: ${listed(passedOver, 4)}.`);
  }
  if (texts.size + cards.size === 0)
    return log.error('bad-card-list', 'The list has no card text and no new cards.');
  return { texts: [...texts], cards: [...cards.values()], sets: [...sets.values()] };
}

/** A card that we know by its set and number, or else a new one. */
function identify(entry: ListedCard, bundled: LotrGame, log: ProblemLog): LotrCard | null {
  const { facts, number, line } = entry;
  const name = facts.title || facts.gempId || facts.lackeyId;
  const skip = (lack: string): null => {
    log.warn('skipped-card', `Skipped “${name}”, which lacks ${lack}.`, line);
    return null;
  };
  if (!facts.set || number === null) return skip('an id such as LOTR01089 or 1_89');
  const id = `${facts.set}${/^[A-Z]{1,3}\+?$/.test(facts.rarity) ? facts.rarity : '_'}${number}`;
  const known = bundled.find(id);
  if (known) return known;
  if (!facts.title || !facts.type) return skip('a title or a type');
  if (!facts.side && !['Site', 'Map', 'The One Ring'].includes(facts.type)) return skip('a side');
  return toCard(entry, id, number);
}
