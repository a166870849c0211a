// What dresses up a typed list without being part of it.

const FORUM_TAGS =
  /\[\/?(?:b|i|u|s|url|color|colour|size|font|center|left|right|quote|code|spoiler|list|li|cards?|deck|hr|h\d|\*)(?:=[^[\]]*)?\]|\*\*|__/gi;
const LIST_NUMBER = /^(\d{1,3})[.)]\s+(.+)$/;
/** Two lines that begin `1.` and `2.` may still be counts. */
const SHORTEST_NUMBERING = 3;

/** BBCode, and Markdown's bold. */
export function withoutForumMarks(line: string): string {
  return line.replace(FORUM_TAGS, '');
}

/** The lines that are numbered 1, 2, 3… in a row, by their index, each without its number. */
export function numberedLines(lines: readonly string[]): Map<number, string> {
  const runs: [index: number, rest: string][][] = [];
  let run: (typeof runs)[number] = [];
  for (const [index, line] of lines.entries()) {
    if (line === '') continue;
    const [, number, rest = ''] = LIST_NUMBER.exec(line) ?? [];
    if (Number(number) !== run.length + 1) run = [];
    if (Number(number) === run.length + 1 && run.push([index, rest]) === 1) runs.push(run);
  }
  return new Map(runs.filter(({ length }) => length >= SHORTEST_NUMBERING).flat());
}
