/** One row of a fact table, by column name. */
export type FactRow = (column: string) => string;

/** Reads one of our own tables of facts: tab-separated, one header row, no quoting. Not for users' files. */
export function readFactTable(text: string): FactRow[] {
  const [header = '', ...lines] = text.split('\n').filter(Boolean);
  const columns = new Map(header.split('\t').map((name, index) => [name, index]));
  return lines.map((line) => {
    const cells = line.split('\t');
    return (column) => {
      const index = columns.get(column);
      if (index === undefined) throw new Error(`The table has no column "${column}"`);
      return cells[index] ?? '';
    };
  });
}
