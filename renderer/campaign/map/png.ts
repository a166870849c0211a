import { withPictures } from '#shared/campaign/pictures.ts';
import type { XmlElement } from '#shared/core/xml/tree.ts';
import { writeXml } from '#shared/core/xml/write.ts';
import { loadPicture, pictureAddress } from '../parts/pictures.svelte.ts';

const SCALE = 2;

/** A map as a PNG in Base64, at twice its size on screen. */
export async function toPng(svg: XmlElement, digests: readonly string[]): Promise<string> {
  await Promise.all(digests.map(loadPicture));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(writeXml('', [withPictures(svg, pictureAddress)]))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width * SCALE,
    height: image.height * SCALE,
  });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/png').replace(/^.*,/, '');
}
