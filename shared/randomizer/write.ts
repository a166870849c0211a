import { encodeText } from '../core/text.ts';
import { element, isElement, type XmlElement, type XmlNode } from '../core/xml/tree.ts';
import { writeXml } from '../core/xml/write.ts';
import { type ExpansionCard, type GameFile, OUR_NAMESPACE, OUR_PREFIX } from './game-file.ts';
import { playbookElement } from './playbook-write.ts';

/** Writes one file of GameRandomizer XML. `strict` leaves out what Sideboard adds to the format. */
export function writeGameFile(file: GameFile, { strict = false } = {}): Uint8Array {
  const [language = '', country = ''] = file.locale.split('_');
  const root = element(file.kind, [...contentOf(file), ...(file.unknown?.elements ?? [])], {
    id: file.id,
    ...(file.kind === 'expansion' && { game_id: file.gameId }),
    ...(file.revision !== null && { revision: String(file.revision) }),
    format_version: '1',
    language,
    country,
    ...(file.kind === 'expansion' && {
      ...(file.family && { 'sb:family': file.family }),
      ...(file.singly && { 'sb:singly': 'true' }),
      ...(file.spoiler && { 'sb:spoiler': 'true' }),
    }),
    ...file.unknown?.attributes,
  });
  if (usesAdditions(root)) Object.assign(root.attributes, OUR_NAMESPACE);
  return encodeText(
    writeXml('<?xml version="1.0" encoding="UTF-8"?>', [strict ? withoutAdditions(root) : root]),
  );
}

function contentOf(file: GameFile): XmlElement[] {
  if (file.kind === 'game') {
    return [
      element('game_title', file.title),
      element('selection_size', String(file.selectionSize)),
      ...(file.playbook ? [playbookElement(file.playbook)] : []),
    ];
  }
  return [
    ...(file.preference === null ? [] : [element('preference', String(file.preference))]),
    element('expansion_title', file.title),
    ...file.cards.map(cardElement),
  ];
}

function cardElement({
  id,
  title,
  price,
  types,
  tags,
  needs,
  aliases,
  kind,
  unknown,
}: ExpansionCard): XmlElement {
  const list = (name: string, values: string[] = []): XmlElement[] =>
    values.length > 0 ? [element(name, values.join(', '))] : [];
  const children = [
    element('title', title),
    element('price', price),
    ...list('sb:types', types),
    ...list('sb:tags', tags),
    ...list('sb:needs', needs),
    ...list('sb:aliases', aliases),
    ...(unknown?.elements ?? []),
  ];
  return element(kind ? 'sb:extra' : 'card', children, { id, ...(kind && { kind }), ...unknown?.attributes });
}

function isAddition(name: string): boolean {
  return name.startsWith(OUR_PREFIX) || name in OUR_NAMESPACE;
}

function usesAdditions(node: XmlNode): boolean {
  if (!isElement(node)) return false;
  return [node.name, ...Object.keys(node.attributes)].some(isAddition) || node.children.some(usesAdditions);
}

function withoutAdditions({ name, attributes, children }: XmlElement): XmlElement {
  return element(
    name,
    children
      .filter((child) => !isElement(child) || !isAddition(child.name))
      .map((child) => (isElement(child) ? withoutAdditions(child) : child)),
    Object.fromEntries(Object.entries(attributes).filter(([key]) => !isAddition(key))),
  );
}
