// KingdomCreator's files of named kingdoms, such as kingdoms/allies.yaml.
import { LineCounter, parseDocument } from 'yaml';
import * as z from 'zod';
import { ProblemLog, type Reading, type Source } from '../core/problem.ts';
import { decodeText } from '../core/text.ts';
import type { NamedCard } from './setup/named-cards.ts';

export interface Kingdom {
  name: string;
  cards: NamedCard[];
}

const LISTS = ['supply', 'events', 'landmarks', 'projects', 'ways', 'allies', 'prophecies', 'traits'];
/** The steps that its single cards are for. `ferrynamGain` is a slip in one of the real files. */
const PICKS = {
  bane: 'bane',
  ferrymanGain: 'ferryman',
  ferrynamGain: 'ferryman',
  riverboatActionCard: 'riverboat',
};
const PARTNERS = { obeliskActionCard: 'obelisk', wayofthemouseActionCard: 'wayofthemouse' };

const ids = z.union([z.string().transform((id) => [id]), z.array(z.string())]).nullish();
const kingdom = z.looseObject({
  name: z.string().trim().min(1),
  supply: z.array(z.string()).min(1),
  metadata: z.record(z.string(), z.unknown()).nullish(),
});

export function readKingdoms({ file, bytes }: Source): Reading<Kingdom[]> {
  const log = new ProblemLog(file);
  const entries = readEntries(decodeText(bytes), log);
  const kingdoms = entries?.flatMap((entry, index): Kingdom[] => {
    const { data } = kingdom.safeParse(entry);
    if (data) return [{ name: data.name, cards: cardsIn(data) }];
    log.warn('bad-kingdom', `Kingdom ${index + 1} has no name or no list under “supply”, and is left out.`);
    return [];
  });
  return log.finish(kingdoms ?? null);
}

function readEntries(text: string, log: ProblemLog): unknown[] | null {
  try {
    // With the failsafe schema every value is text, so a kingdom may be called 1066.
    // Pretty errors each copy their line, which takes minutes for a long line full of them.
    const lineCounter = new LineCounter();
    const document = parseDocument(text, {
      schema: 'failsafe',
      uniqueKeys: false,
      prettyErrors: false,
      lineCounter,
    });
    const [fault] = document.errors;
    if (fault) {
      const { line } = lineCounter.linePos(fault.pos[0]);
      return log.error('bad-yaml', `This is no valid YAML: ${fault.message}.`, line);
    }
    const { data } = z.object({ kingdoms: z.array(z.unknown()) }).safeParse(document.toJS());
    return data?.kingdoms ?? log.error('bad-yaml', 'The file has no list under “kingdoms”.');
  } catch (failure) {
    if (failure instanceof RangeError) return log.error('bad-yaml', 'The file is nested too deeply to read.');
    if (!(failure instanceof ReferenceError)) throw failure;
    return log.error('bad-yaml', `This is no valid YAML: ${failure.message}.`);
  }
}

function cardsIn(entry: z.output<typeof kingdom>): NamedCard[] {
  const listed = (key: string): string[] => (ids.safeParse(entry[key]).data ?? []).filter(Boolean);
  // An id has its set and its kind before its name: plunder_trait_cheap.
  const nameOf = (id: string): string => id.slice(id.lastIndexOf('_') + 1);
  return [
    ...LISTS.flatMap(listed).map((item) => {
      const [name = '', partner] = item.split('->').map(nameOf);
      return { name, partner };
    }),
    ...Object.entries(PICKS).flatMap(([key, label]) =>
      listed(key).map((id) => ({ name: nameOf(id), label })),
    ),
    ...Object.entries(PARTNERS).flatMap(([key, name]) =>
      listed(key).map((id) => ({ name, partner: nameOf(id) })),
    ),
    ...['colonies', 'shelters']
      .filter((name) => /^(true|yes|1)$/i.test(String(entry.metadata?.[name])))
      .map((name) => ({ name })),
  ];
}
