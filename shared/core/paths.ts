// Just enough of file names for readers, which meet paths of any system and paths inside zips.

/** Of the 255 that file systems allow, this leaves room for a number. */
const LONGEST_NAME_BYTES = 210;

export function pathParts(file: string): string[] {
  return file.split(/[\\/]/).filter(Boolean);
}

export function fileName(file: string): string {
  return pathParts(file).at(-1) ?? '';
}

/** `decks/Gondor.dck` gives `Gondor`. */
export function fileStem(file: string): string {
  return fileName(file)
    .replace(/(?<=.)\.[^.]*$/, '')
    .normalize('NFC');
}

/** In lower case and without its dot. */
export function fileExtension(file: string): string {
  return /\.([^.]+)$/.exec(fileName(file))?.[1]?.toLowerCase() ?? '';
}

/** A name that every file system takes, and that cannot leave its folder. */
export function safeFileName(name: string): string {
  const safe = name
    .replace(/[<>:"/\\|?*\p{Cc}\p{Cs}]/gu, '_')
    .replace(/^\.|[. ]$/g, '_')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_');
  const characters = Array.from(safe);
  // The middle goes, so that the extension stays.
  if (new TextEncoder().encode(safe).length > LONGEST_NAME_BYTES)
    characters.splice(40, characters.length - 50, '…');
  return characters.join('') || '_';
}

/** The second `Gondor.dck` is `Gondor (2).dck`. */
export function numberedName(name: string, n: number): string {
  return n === 1 ? name : name.replace(/(?<=.)(\.[^.]*)?$/, ` (${n})$1`);
}
