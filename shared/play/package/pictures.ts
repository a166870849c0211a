// Pictures: a package's icon, and those that a repository keeps for all its stylesheets.
import { fileExtension } from '../../core/paths.ts';
import { decodeText } from '../../core/text.ts';
import type { PackageFiles } from './package.ts';

const MOST_PATHS = 500;

const PICTURE_TYPES = new Map(
  Object.entries({
    png: 'image/png',
    svg: 'image/svg+xml',
    jpg: 'image/jpeg',
    jpeg: 'image/jpeg',
    gif: 'image/gif',
    webp: 'image/webp',
    ico: 'image/x-icon',
  }),
);

export function pictureType(name: string): string | undefined {
  return PICTURE_TYPES.get(fileExtension(name));
}

/**
 * What a package's stylesheets take from the repository's root, such as `resources/images/disc.png`.
 * Where a stylesheet works the name out, this is only its beginning.
 */
export function sharedPaths(files: PackageFiles): string[] {
  const stylesheets = [...files].filter(([path]) => /^xslt?$/.test(fileExtension(path)));
  const paths = stylesheets.flatMap(([, bytes]) =>
    Array.from(decodeText(bytes).matchAll(/&ROOT;\/?([^\s"'<>{})]*)/g), ([, path = '']) => path),
  );
  return [...new Set(paths)].slice(0, MOST_PATHS).sort();
}

/** Makes a package whole: it gets its own copy of each shared picture that it may draw. */
export function withSharedPictures(files: PackageFiles, shared: PackageFiles): PackageFiles {
  const wanted = shared.size === 0 ? [] : sharedPaths(files);
  const pictures = [...shared].filter(
    ([path]) => pictureType(path) && wanted.some((beginning) => path.startsWith(beginning)),
  );
  return new Map([...pictures, ...files]);
}

export function missingPictures(files: PackageFiles): string[] {
  const paths = [...files.keys()];
  return sharedPaths(files).filter((beginning) => !paths.some((path) => path.startsWith(beginning)));
}
