import { ProblemLog, type Source } from '../../../core/problem.ts';
import { decodeText, encodeText } from '../../../core/text.ts';
import type { LotrGame } from '../game.ts';
import { readGempList } from './gemp.ts';

/** A line of `PC_Cards.js` that is not commented out. The script is only ever read as text. */
const PICTURE_LINE = /^[ \t]*'(\d+_\d+)'[ \t]*:[ \t]*'(https?:[^'\n]+)'/gm;

/** One list in Gemp's shape, with the text from Gemp's definitions and the pictures from its script, for the cards that we ship. */
export function joinCouncilFiles(sources: readonly Source[], bundled: LotrGame): Uint8Array {
  const known = new Set(bundled.cards.map(({ gempId }) => gempId));
  const pictures = new Map<string, string>();
  const cards = new Map<string, { gametext: string; lore: string }>();
  for (const { file, bytes } of sources) {
    const text = decodeText(bytes);
    if (file.endsWith('.js'))
      for (const [, id = '', address = ''] of text.matchAll(PICTURE_LINE)) pictures.set(id, address);
    else
      for (const { facts, text: gametext, lore } of readGempList(text, new ProblemLog(file)) ?? []) {
        if (known.has(facts.gempId)) cards.set(facts.gempId, { gametext, lore });
      }
  }
  const entries = [...cards].map(([id, card]) => [id, { ...card, picture: pictures.get(id) }]);
  return encodeText(JSON.stringify(Object.fromEntries(entries), null, 1));
}
