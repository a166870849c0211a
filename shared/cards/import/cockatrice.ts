import type { ProblemLog } from '../../core/problem.ts';
import type { CardSet } from '../definition.ts';
import type { GameData } from '../game-data.ts';
import { GameBuilder, makeId } from './game-builder.ts';
import { looseXmlReader, type Tag, textIn } from './loose-xml.ts';
import { Legalities, MAGIC_FIELDS, MAGIC_ZONES, mainTypeOf } from './magic.ts';
import { nameGame } from './names.ts';
import { type PieceReader, Skips, Unreadable } from './reading.ts';

/** Tags of a card that only Cockatrice's table needs. */
const NOT_FACTS = [
  'prop',
  'set',
  'related',
  'reverse-related',
  'tablerow',
  'cipt',
  'upsidedown',
  'landscapeorientation',
];

/** A Cockatrice card database, of version 3 or 4. Each `set` of a card is a printing. */
export function cockatriceReader(log: ProblemLog): PieceReader & { game(): GameData } {
  const [builder, legalities, skips] = [new GameBuilder(), new Legalities(), new Skips(log)];
  const sets: (CardSet & { date: string })[] = [];

  function addCard(card: Tag): void {
    const name = card.children.find((tag) => tag.name === 'name')?.text ?? '';
    if (!name.trim()) {
      skips.add('the card has no name', card.line);
      return;
    }
    const tags = [
      ...card.children,
      ...card.children.flatMap((tag) => (tag.name === 'prop' ? tag.children : [])),
    ];
    const formats = tags.filter((tag) => tag.name.startsWith('format-'));
    const facts = new Map<string, string>();
    for (const tag of tags.filter((one) => !NOT_FACTS.includes(one.name) && !formats.includes(one))) {
      // Version 3 has a `color` tag for each colour.
      const label = tag.name === 'color' ? 'colors' : tag.name;
      facts.set(label, (label === 'colors' ? (facts.get(label) ?? '') : '') + tag.text.trim());
    }
    for (const label of ['colors', 'coloridentity']) {
      const colours = facts.get(label) ?? '';
      if (/^[WUBRG]+$/.test(colours)) facts.set(label, colours.split('').join(', '));
    }
    const type = facts.get('type') ?? '';
    if (!facts.has('maintype') && type) facts.set('maintype', mainTypeOf(type));
    if (/\b(Creature|Land) [—-] /.test(type) && /^[WUBRG]/.test(facts.get('colors') ?? ''))
      builder.family = 'magic';
    const cells = [
      ...facts,
      ...legalities.cells(formats.map((tag) => [tag.name.slice('format-'.length), tag.text.trim()])),
    ];
    const printings = card.children.filter((tag) => tag.name === 'set');
    for (const { text, attributes } of printings.length > 0
      ? printings
      : [{ text: '', attributes: {} as Tag['attributes'] }]) {
      const { num = '', uuid = '', rarity = '', picurl = '' } = attributes;
      const own = Object.entries({ set: text.trim(), num, rarity, uuid, picURL: picurl }).filter(
        ([, cell]) => cell,
      );
      // Tokens of one name are told apart by spaces after it.
      builder.add(makeId(name, text.trim(), num, uuid), [...cells, ...own]);
    }
  }

  const xml = looseXmlReader((tag, parent) => {
    if (tag.name === 'card') addCard(tag);
    else if (tag.name === 'set' && parent.name === 'sets') {
      const id = textIn(tag, 'name');
      sets.push({
        id,
        name: textIn(tag, 'longname') || id,
        abbreviation: id,
        block: '',
        date: textIn(tag, 'releasedate'),
      });
    } else return false;
    return true;
  });

  return {
    write: xml.write,
    end: () => {
      xml.end();
      skips.finish();
      if (xml.isCutShort())
        throw new Unreadable(
          'cut-short',
          'The database ends before its last tag. It may have been cut short.',
        );
    },
    game: () => {
      builder.known
        .set('uuid', { role: 'code' })
        .set('pt', { kind: 'choice', isStat: true, isSearched: false })
        .set('side', { role: null });
      const isMagic = builder.family === 'magic';
      if (isMagic) {
        const { typeLine, mainType, manaCost, manaValue, colours, identity, text } = MAGIC_FIELDS;
        const known = {
          type: typeLine,
          maintype: mainType,
          manacost: manaCost,
          cmc: manaValue,
          colors: colours,
          coloridentity: identity,
          text,
        };
        for (const [label, field] of Object.entries(known)) builder.known.set(label, field);
      }
      const inOrder = sets.toSorted((a, b) => Number(a.date > b.date) - Number(a.date < b.date));
      return builder.finish({
        ...(isMagic && /(^|[\\/])cards\.xml$/i.test(log.file)
          ? { id: 'magic-cockatrice', title: 'Magic: The Gathering (Cockatrice)' }
          : nameGame(log.file)),
        zones: MAGIC_ZONES.slice(0, isMagic ? undefined : 2),
        sets: inOrder.map(({ id, name, abbreviation, block }) => ({ id, name, abbreviation, block })),
        formats: legalities.formats,
      });
    },
  };
}
