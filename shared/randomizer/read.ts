import { makeLocale, parseLocale } from '../core/locale.ts';
import { parseInteger } from '../core/numbers.ts';
import { pathParts } from '../core/paths.ts';
import { ProblemLog, type Reading, type Source } from '../core/problem.ts';
import { readXml, type XmlDocument } from '../core/xml/read.ts';
import {
  attribute,
  childrenNamed,
  childText,
  isElement,
  isNamed,
  type XmlElement,
} from '../core/xml/tree.ts';
import {
  type BoxTraits,
  commaSeparated,
  type Expansion,
  type ExpansionCard,
  type GameFile,
  type GameInfo,
  type Unknown,
} from './game-file.ts';
import { readPlaybook } from './playbook-read.ts';

const HEADER_ATTRIBUTES = ['id', 'revision', 'format_version', 'language', 'country'];
const LISTS = ['sb:types', 'sb:tags', 'sb:needs', 'sb:aliases'];

/** Reads one file of GameRandomizer XML: a `__game.xml` or an expansion. */
export function readGameFile({ file, bytes }: Source): Reading<GameFile> {
  const log = new ProblemLog(file);
  const xml = readXml(bytes, log);
  return log.finish(xml && readRoot(xml, log));
}

function readRoot(xml: XmlDocument, log: ProblemLog): GameFile | null {
  const { root, lineOf } = xml;
  if (isNamed(root, 'expansion')) return readExpansion(xml, log);
  if (!isNamed(root, 'game')) {
    return log.error(
      'wrong-root',
      `The file begins with <${root.name}>, not <game> or <expansion>.`,
      lineOf(root),
    );
  }
  if (attribute(root, 'game_id') === undefined) return readGameInfo(xml, log);
  // The specification itself makes this slip.
  log.warn('wrong-root', 'This <game> has a game_id, so it is read as an <expansion>.', lineOf(root));
  return readExpansion(xml, log);
}

function readGameInfo(xml: XmlDocument, log: ProblemLog): GameInfo {
  const header = readHeader(xml, 'game_title', log);
  const size = readField(xml, xml.root, 'selection_size', log);
  const selectionSize = parseInteger(size.text ?? '') ?? 0;
  if (selectionSize < 1) {
    const found = size.text ? `is “${size.text}”` : 'is missing';
    log.error(
      'bad-selection-size',
      `<selection_size> ${found}. It must be a whole number above zero.`,
      size.line,
    );
  }
  const [stray] = childrenNamed(xml.root, 'card');
  if (stray) {
    log.warn(
      'stray-card',
      'Cards in the game’s file are not drawn. Move them to an expansion.',
      xml.lineOf(stray),
    );
  }
  const unknown = unknownIn(xml.root, HEADER_ATTRIBUTES, ['game_title', 'selection_size', 'sb:playbook']);
  const [book, second] = childrenNamed(xml.root, 'sb:playbook');
  if (second) log.error('bad-playbook', '<sb:playbook> is given twice. Join the two.', xml.lineOf(second));
  const playbook = book && readPlaybook(xml, book, log);
  return { kind: 'game', ...header, selectionSize, ...(playbook && { playbook }), ...unknown };
}

function readExpansion(xml: XmlDocument, log: ProblemLog): Expansion {
  const { root, lineOf } = xml;
  const header = readHeader(xml, 'expansion_title', log);
  const gameId = attribute(root, 'game_id') ?? '';
  if (!gameId) log.error('no-id', 'The expansion has no game_id attribute to name its game.', lineOf(root));

  const { text, line } = readField(xml, root, 'preference', log);
  const preference = parseInteger(text ?? '');
  if (preference === null) {
    const found = text ? `is “${text}”, not a whole number` : 'is missing';
    log.warn('bad-preference', `<preference> ${found}, so this expansion is listed last.`, line);
  }

  const cards = new Map<string, ExpansionCard>();
  for (const node of root.children.filter(isElement).filter((child) => isNamed(child, 'card', 'sb:extra'))) {
    const card = readCard(xml, node, log);
    const first = cards.get(card.id);
    if (!first) cards.set(card.id, card);
    else if (first.title === card.title) {
      log.warn('repeated-card', `The card “${card.id}” is listed twice, and counts once.`, lineOf(node));
    } else if (card.id) {
      const message = `“${card.title}” has the id “${card.id}”, which “${first.title}” has too. Give it its own.`;
      log.error('repeated-card', message, lineOf(node));
    }
  }
  if (cards.size === 0) log.warn('no-cards', 'The expansion has no <card> directly inside it.', lineOf(root));

  const unknown = unknownIn(
    root,
    [...HEADER_ATTRIBUTES, 'game_id', 'sb:family', 'sb:singly', 'sb:spoiler'],
    ['preference', 'expansion_title', 'card', 'sb:extra'],
  );
  return {
    kind: 'expansion',
    ...header,
    gameId,
    preference,
    cards: [...cards.values()],
    ...readTraits(root),
    ...unknown,
  };
}

function readTraits(root: XmlElement): BoxTraits {
  const family = attribute(root, 'sb:family');
  const isSet = (name: string): boolean => /^(true|yes|1)$/i.test(attribute(root, name) ?? '');
  return {
    ...(family && { family }),
    ...(isSet('sb:singly') && { singly: true }),
    ...(isSet('sb:spoiler') && { spoiler: true }),
  };
}

function readCard(xml: XmlDocument, node: XmlElement, log: ProblemLog): ExpansionCard {
  const id = attribute(node, 'id') ?? '';
  const { text: title, line } = readField(xml, node, 'title', log);
  if (!id) log.error('no-id', `The card ${title ? `“${title}” ` : ''}has no id attribute.`, xml.lineOf(node));
  else if (!title) log.warn('no-title', `The card “${id}” has no <title>, so its id is shown.`, line);
  const [types = [], tags, needs, aliases] = LISTS.map((name) => commaSeparated(childText(node, name)));
  const kind = isNamed(node, 'sb:extra') && (attribute(node, 'kind') || 'extra');
  return {
    id,
    title: title || id,
    price: readField(xml, node, 'price', log).text ?? '',
    types,
    ...(tags?.length && { tags }),
    ...(needs?.length && { needs }),
    ...(aliases?.length && { aliases }),
    ...(kind && { kind }),
    ...unknownIn(node, kind ? ['id', 'kind'] : ['id'], ['title', 'price', ...LISTS]),
  };
}

function readHeader(
  xml: XmlDocument,
  titleTag: string,
  log: ProblemLog,
): Pick<GameFile, 'id' | 'title' | 'locale' | 'revision'> {
  const { root } = xml;
  const line = xml.lineOf(root);
  const id = attribute(root, 'id') ?? '';
  if (!id) log.error('no-id', `<${root.name}> has no id attribute.`, line);

  const version = attribute(root, 'format_version');
  if (version === undefined) log.warn('format-version', 'There is no format_version; 1 is assumed.', line);
  else if (parseInteger(version) !== 1) {
    log.error('format-version', `The format_version is “${version}”, and only version 1 exists.`, line);
  }

  const revisionText = attribute(root, 'revision') ?? '';
  const revision = parseInteger(revisionText);
  if (revisionText && revision === null) {
    log.warn('bad-revision', `The revision “${revisionText}” is not a whole number, and is ignored.`, line);
  }

  const title = readField(xml, root, titleTag, log).text;
  if (!title && id) log.warn('no-title', `There is no <${titleTag}>, so the id is shown.`, line);
  return { id, title: title || id, locale: readLocale(root, line, log), revision };
}

function readLocale(root: XmlElement, line: number | undefined, log: ProblemLog): string {
  const language = attribute(root, 'language') ?? '';
  const stated = makeLocale(language, attribute(root, 'country') ?? '');
  const locale = parseLocale(stated);
  if (locale) return locale;
  const folder = pathParts(log.file).at(-2) ?? '';
  const assumed = /^[a-z]{2}(_[A-Z]{2})?$/.test(folder) ? folder : 'en';
  const found = language ? `“${stated}” is no language and country code` : 'There is no language attribute';
  log.warn('bad-language', `${found}; “${assumed}” is assumed.`, line);
  return assumed;
}

/** The text and line of a child that should occur once. A missing one has its parent's line. */
function readField(
  { lineOf }: XmlDocument,
  parent: XmlElement,
  name: string,
  log: ProblemLog,
): { text: string | undefined; line: number | undefined } {
  const [first, second] = childrenNamed(parent, name);
  if (second) log.warn('repeated-element', `<${name}> is given twice; the first is used.`, lineOf(second));
  return { text: childText(parent, name), line: lineOf(first ?? parent) };
}

function unknownIn(
  node: XmlElement,
  knownAttributes: string[],
  knownElements: string[],
): { unknown?: Unknown } {
  const attributes = Object.entries(node.attributes).filter(
    ([name]) => !knownAttributes.includes(name.toLowerCase()) && name !== 'xmlns:sb',
  );
  const elements = node.children.filter(isElement).filter((child) => !isNamed(child, ...knownElements));
  if (attributes.length + elements.length === 0) return {};
  return { unknown: { attributes: Object.fromEntries(attributes), elements } };
}
