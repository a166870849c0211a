import { readFactTable } from '#shared/core/facts.ts';

/** What other programs call cards and sets, beyond the ids in the table of cards. */
export function otherNames(aliasesTable: string, setsTable: string): string {
  const gempAliases = readFactTable(aliasesTable).map((row) => [row('gemp_id'), row('printing_of')] as const);
  const setAbbreviations = readFactTable(setsTable).flatMap((row) =>
    [row('abbreviation'), row('gccg_abbreviation')]
      .filter(Boolean)
      .map((short) => [short.toLowerCase(), row('set')] as const),
  );
  const names = {
    gempAliases: Object.fromEntries(gempAliases),
    setAbbreviations: Object.fromEntries(setAbbreviations),
  };
  return `${JSON.stringify(names, null, 2)}\n`;
}
