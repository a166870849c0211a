// Just enough of file names for readers, which meet paths of any system and paths inside zips.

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
  return name.replace(/[<>:"/\\|?*\p{Cc}]/gu, '_').replace(/^\.|[. ]$/g, '_') || '_';
}
