import { isElement, type XmlElement } from '../core/xml/tree.ts';

export const PICTURE_TYPES = ['png', 'jpeg', 'gif', 'webp'] as const;

/** Stands before a digest where a picture's address would be, until a window or an export puts the picture in. */
export const PICTURE_SCHEME = 'picture:';

/** Puts the pictures themselves into a map or a handout, so that it needs no other file. */
export function withPictures(tree: XmlElement, addressOf: (digest: string) => string): XmlElement {
  const attributes = Object.entries(tree.attributes).map(([name, value]): [string, string] => [
    name,
    /^(src|href)$/.test(name) && value.startsWith(PICTURE_SCHEME)
      ? addressOf(value.slice(PICTURE_SCHEME.length))
      : value,
  ]);
  const children = tree.children.map((child) => (isElement(child) ? withPictures(child, addressOf) : child));
  return { ...tree, attributes: Object.fromEntries(attributes), children };
}
