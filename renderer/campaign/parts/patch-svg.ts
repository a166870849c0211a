// A map is drawn again for every frame of a drag. Its hundreds of elements are too many to give each its own reactivity.
import { isElement, type XmlElement } from '#shared/core/xml/tree.ts';

const SVG = 'http://www.w3.org/2000/svg';

/** Makes `target` like `wanted`, and keeps as many of its elements as come in the same order. */
export function patchSvg(target: Element, wanted: XmlElement): void {
  for (const name of target.getAttributeNames())
    if (!(name in wanted.attributes)) target.removeAttribute(name);
  for (const [name, value] of Object.entries(wanted.attributes))
    if (target.getAttribute(name) !== value) target.setAttribute(name, value);

  const children = wanted.children.filter(isElement);
  if (children.length > 0) {
    patchChildren(target, children);
    return;
  }
  const text = wanted.children.filter((child) => typeof child === 'string').join('');
  if (target.textContent !== text || target.firstElementChild) target.textContent = text;
}

function patchChildren(parent: Element, children: readonly XmlElement[]): void {
  const old = [...parent.children];
  const names = old.map(({ localName }) => localName);
  let next = 0;
  for (const child of children) {
    const found = names.indexOf(child.name, next);
    const element = old[found] ?? document.createElementNS(SVG, child.name);
    patchSvg(element, child);
    if (found === -1) parent.insertBefore(element, old[next] ?? null);
    else {
      for (const passed of old.slice(next, found)) passed.remove();
      next = found + 1;
    }
  }
  for (const spare of old.slice(next)) spare.remove();
}
