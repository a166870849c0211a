import { fileExtension } from '../../core/paths.ts';
import type { Source } from '../../core/problem.ts';
import { decodeText } from '../../core/text.ts';
import type { GameZone } from '../definition.ts';
import type { GameData } from '../game-data.ts';
import { GameBuilder, makeId } from './game-builder.ts';
import { looseXmlReader, type Tag, tagsIn } from './loose-xml.ts';
import { nameGame, titled } from './names.ts';
import { type FileLogs, Skips, Unreadable } from './reading.ts';
import { kindOfGameFile } from './recognise.ts';
import { toStarters } from './starters.ts';

/** An OCTGN game's `definition.xml` with its sets and decks, or sets without it. */
export function readOctgn(files: readonly Source[], logs: FileLogs): GameData {
  const rootsOf = (kind: 'game' | 'set'): { file: string; root: Tag }[] =>
    files.flatMap(({ file, bytes }) => {
      const root =
        kindOfGameFile(bytes) === `octgn-${kind}` &&
        logs.attempt(file, () => readWhole(bytes).children.find(({ name }) => name === kind));
      return root ? [{ file, root }] : [];
    });
  const [[game], sets] = [rootsOf('game'), rootsOf('set')];
  const builder = new GameBuilder();
  builder.known.set('Name', { role: 'name' }).set('Set', { role: 'set' }).set('Id', { role: 'code' });
  for (const { file, root } of sets) {
    const skips = new Skips(logs.of(file));
    for (const card of tagsIn(root, 'card')) {
      const { name = '', id = '' } = card.attributes;
      const set = root.attributes.name ?? '';
      const backs = tagsIn(card, 'alternate').map((back) =>
        [back.attributes.name, ...propertiesOf(back).map((pair) => pair.join(': '))].join('\n'),
      );
      const own = Object.entries({
        Name: name.trim(),
        Set: set,
        Id: id.toLowerCase(),
        ...(backs.length > 0 && { 'Back text': backs.join('\n\n') }),
      });
      // A property may have the name of one of ours.
      const properties = propertiesOf(card).map(
        ([label, value]) => [builder.known.has(label) ? `Card ${label}` : label, value] as const,
      );
      if (name.trim()) builder.add(id.toLowerCase() || makeId(name, set), [...own, ...properties]);
      else skips.add('the card has no name', card.line);
    }
    skips.finish();
  }
  const title = game?.root.attributes.name ?? sets[0]?.root.attributes.name;
  const octgn = (game?.root.attributes.id ?? sets[0]?.root.attributes.gameid)?.toLowerCase();
  return builder.finish({
    ...(title ? titled(title) : nameGame(files[0]?.file ?? '')),
    outsideIds: octgn ? { octgn } : {},
    zones: game ? zonesOf(game.root) : [],
    starters: toStarters(files.filter(({ file }) => fileExtension(file) === 'o8d')),
  });
}

function readWhole(bytes: Uint8Array): Tag {
  const xml = looseXmlReader(() => false);
  xml.write(decodeText(bytes));
  xml.end();
  if (xml.isCutShort())
    throw new Unreadable('cut-short', 'The file ends before its last tag. It may have been cut short.');
  return xml.root;
}

/** Rich text stands inside its property, where any other value is an attribute. */
function propertiesOf({ children }: Tag): [label: string, value: string][] {
  return children.flatMap(({ name, attributes, markup }) => {
    const value = (attributes.value ?? markup).trim();
    return name === 'property' && attributes.name && value ? [[attributes.name, value]] : [];
  });
}

function zonesOf(game: Tag): GameZone[] {
  const zones = new Map<string, GameZone>();
  for (const deck of game.children.filter(({ name }) => name === 'deck' || name === 'shareddeck')) {
    for (const { attributes } of tagsIn(deck, 'section')) {
      const label = attributes.name;
      const isDrawn = /deck|library|draw/i.test(attributes.group ?? '');
      if (label && !zones.has(label))
        zones.set(label, { id: label, label, isDrawn, ...(deck.name !== 'deck' && { isShared: true }) });
    }
  }
  return [...zones.values()];
}
