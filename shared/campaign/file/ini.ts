// Arana's IniFile: `[Section]` and `Variable=Value` lines, with comments after `;` or `#`.
import type { ProblemLog } from '../../core/problem.ts';
import { writeCsv } from '../../core/table.ts';

export interface IniEntry {
  /** Empty before the first section. */
  section: string;
  variable: string;
  value: string;
}

/** Inside quotation marks, two of them stand for one. */
const QUOTED = /^(?:"([^"]*(?:""[^"]*)*)"|['“]([^'”]*)['”])\s*(?:[;#].*)?$/s;

export function readIni(text: string, log: ProblemLog): (IniEntry & { line: number })[] {
  const entries = [];
  let section = '';
  for (const [index, raw] of text.split('\n').entries()) {
    const [content, line] = [raw.trim(), index + 1];
    const equals = content.search(/[=:]/);
    if (/^([;#]|$)/.test(content)) continue;
    if (content.startsWith('[')) {
      const name = /^\[([^\]]*)\]\s*(?:[;#].*)?$/.exec(content)?.[1];
      if (name === undefined)
        log.error('bad-ini', 'Expected a section such as [Time] alone on its line.', line);
      section = name?.trim() ?? section;
    } else if (equals < 1) log.error('bad-ini', 'Expected Variable=Value, a [Section] or a comment.', line);
    else {
      const value = readValue(content.slice(equals + 1).trim());
      entries.push({ section, variable: content.slice(0, equals).trim(), value, line });
    }
  }
  return entries;
}

export function isSameVariable(a: Omit<IniEntry, 'value'>, b: Omit<IniEntry, 'value'>): boolean {
  const key = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  return key(a.section) === key(b.section) && key(a.variable) === key(b.variable);
}

/** Sets one variable, and leaves every other line as it is. */
export function withEntry(text: string, entry: IniEntry, log: ProblemLog): string {
  const { section, variable, value } = entry;
  const isPlain = readValue(value.trim()) === value && !/^[;#]/.test(value);
  const written = `${variable} = ${isPlain ? value : `"${value.replaceAll('"', '""')}"`}`;
  const [lines, entries] = [text.split('\n'), readIni(text, log)];
  const old = entries.findLast((other) => isSameVariable(other, entry));
  if (old) return lines.with(old.line - 1, written).join('\n');
  const neighbour = entries.findLast((other) => isSameVariable({ ...other, variable }, entry));
  if (neighbour) return lines.toSpliced(neighbour.line, 0, written).join('\n');
  return `${text.trimEnd()}\n\n[${section}]\n${written}`.trimStart();
}

export function listIni(appName: string, entries: readonly IniEntry[]): string {
  const rows = entries.map(({ section, variable, value }) => [appName, section, variable, value]);
  return writeCsv([['AppName', 'Section', 'Variable', 'Value'], ...rows]);
}

function readValue(text: string): string {
  const quoted = QUOTED.exec(text);
  return quoted
    ? (quoted[1]?.replaceAll('""', '"') ?? quoted[2] ?? '')
    : text.replace(/(^;|\s[;#]).*/s, '').trimEnd();
}
