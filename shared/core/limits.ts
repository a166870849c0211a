const MIB = 1024 * 1024;

/** What any reader refuses at once. docs/reference/library.md lists these for users. */
export const LIMITS = {
  fileBytes: 64 * MIB,
  unpackedBytes: 512 * MIB,
  /** How many times its packed size an entry of a zip may have, once it is above `anyPackingBytes`. */
  packing: 200,
  anyPackingBytes: MIB,
  entries: 50_000,
  nesting: 100,
  xmlTags: 1_000_000,
  tableLines: 500_000,
  /** Characters that a document's own entities may add to it. */
  entityExpansion: 100_000,
} as const;

/** No card's name, with its count and remarks, is nearly this long. Longer text is not searched for one, which would be slow. */
export const LONGEST_CARD_LINE = 500;

export function formatMebibytes(bytes: number): string {
  return `${Math.ceil(bytes / MIB)} MiB`;
}
