// What a plugin says beside its cards: zones, formats and packs.
import { freeSlug } from '../../../core/fold.ts';
import { parseInteger, parseNumber } from '../../../core/numbers.ts';
import type { ProblemLog } from '../../../core/problem.ts';
import type { Criterion, Field, GameFormat, GameZone, Pack } from '../../definition.ts';
import { headingKey } from '../headings.ts';
import { readLooseXml, type Tag, tagsIn, textIn } from '../loose-xml.ts';

const MOST_IN_A_SLOT = 1000;
const TESTS = new Map<string, Criterion['test']>([
  ['IS', 'is'],
  ['ISNOT', 'is-not'],
  ['ISNT', 'is-not'],
  ['CONTAINS', 'contains'],
  ['DOESNTCONTAIN', 'lacks'],
]);

export function readZones(info: Tag): GameZone[] {
  const zones = new Map<string, GameZone>();
  for (const zone of tagsIn(info, 'deckzone')) {
    const label = textIn(zone, 'label');
    if (label) zones.set(label, { id: label, label, isDrawn: /^yes$/i.test(textIn(zone, 'shuffle')) });
  }
  const hasDrawn = [...zones.values()].some(({ isDrawn }) => isDrawn);
  return [...zones.values()].map((zone, at) => ({
    ...zone,
    isDrawn: zone.isDrawn || (!hasDrawn && at === 0),
  }));
}

/** `formats.txt`. */
export function readFormats(text: string): GameFormat[] {
  return toFormats(
    tagsIn(readLooseXml(text), 'format').map((format) => [
      textIn(format, 'label'),
      tagsIn(format, 'set', ['format']).map((set) => set.text.trim()),
    ]),
  );
}

/** The older `setlist.txt`: a count and the card files, then a count and the formats, each a name, a count and its sets. */
export function readSetList(text: string): { files: string[]; formats: GameFormat[] } {
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  let at = 0;
  const counted = (): string[] => {
    const count = Math.max(0, parseInteger(lines[at++] ?? '') ?? 0);
    return lines.slice(at, (at += count));
  };
  const files = counted();
  const formats: [string, string[]][] = [];
  for (let left = parseInteger(lines[at++] ?? '') ?? 0; left > 0 && at < lines.length; left--) {
    formats.push([lines[at++] ?? '', counted()]);
  }
  return { files, formats: toFormats(formats) };
}

/** A pack that asks for a column or a test that there is not is left out. */
export function readPacks(text: string, fields: readonly Field[], log: ProblemLog): Pack[] {
  return tagsIn(readLooseXml(text), 'pack').flatMap((pack) => {
    // A stray quotation mark ends some titles.
    const title = textIn(pack, 'packtitle').replace(/^([^"]*)"$/, '$1');
    const faults: string[] = [];
    const criteriaOf = (tags: Tag[]): Criterion[] =>
      tags.flatMap((tag) => {
        const [label, testName] = [textIn(tag, 'field'), textIn(tag, 'eval')];
        const field = fields.find((one) => headingKey(one.label) === headingKey(label));
        const test = TESTS.get(headingKey(testName).toUpperCase());
        if (field && test) return [{ field: field.key, test, value: textIn(tag, 'data') }];
        if (label) faults.push(field ? `the test “${testName}”` : `the column “${label}”`);
        return [];
      });
    const common = criteriaOf(tagsIn(pack, 'packcommoncrit', ['pack']));
    const chances = tagsIn(pack, 'chance', ['pack']).map((chance) => ({
      weight: Math.max(0, parseNumber(textIn(chance, 'prob')) ?? 1),
      slots: tagsIn(chance, 'kind', ['chance', 'pack']).map((kind) => ({
        count: Math.max(0, Math.min(MOST_IN_A_SLOT, parseInteger(textIn(kind, 'qty')) ?? 1)),
        criteria: [...common, ...criteriaOf(tagsIn(kind, 'crit', ['kind', 'chance', 'pack']))],
      })),
    }));
    if (faults[0])
      log.warn('skipped-pack', `Skipped the pack “${title}”, which needs ${faults[0]}.`, pack.line);
    const isUsable = title && faults.length === 0 && chances.some(({ slots }) => slots.length > 0);
    return isUsable ? [{ title, allowsDoubles: /^yes$/i.test(textIn(pack, 'packdoubles')), chances }] : [];
  });
}

function toFormats(formats: [name: string, sets: string[]][]): GameFormat[] {
  const codes = new Set<string>();
  return [...new Map(formats)].flatMap(([name, sets]) => {
    if (!name) return [];
    const code = freeSlug(name, (taken) => codes.has(taken));
    codes.add(code);
    return [{ code, name: name.replaceAll('_', ' '), sets: sets.filter(Boolean) }];
  });
}
