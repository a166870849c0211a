export const PICTURE_ENDING = /\.(jpe?g|png|webp|gif)$/i;

/** Undefined for a picture that has no address. */
export type PictureAddresses = (set: string, name: string) => string | undefined;

/** From `updatelist.txt` and `CardImageURLs*.txt`: an address for each picture, or one that all their names follow. */
export function readPictureAddresses(texts: readonly string[]): PictureAddresses {
  const keyOf = (path: string): string =>
    path
      .replace(/^.*setimages\//i, '')
      .replace(PICTURE_ENDING, '')
      .toLowerCase();
  const listed = new Map<string, string>();
  let base: string | undefined;
  for (const text of texts) {
    base ??= /^CardGeneralURLs:\s*(https?:\S+)/im.exec(text)?.[1];
    for (const line of text.split('\n')) {
      const [path = '', address = ''] = line.split('\t', 2).map((cell) => cell.trim());
      if (PICTURE_ENDING.test(path) && /^https?:/i.test(address)) listed.set(keyOf(path), address);
    }
  }
  return (set, name) => {
    if (name === '') return undefined;
    if (/^https?:\/\//i.test(name)) return name;
    const own = listed.get(keyOf(`${set}/${name}`)) ?? listed.get(keyOf(`general/${name}`));
    const file = (PICTURE_ENDING.test(name) ? name : `${name}.jpg`).replace(/[ #?]/g, encodeURIComponent);
    return own ?? (base && base.replace(/(?<![/=])$/, '/') + file);
  };
}
