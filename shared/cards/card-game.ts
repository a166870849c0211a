import { kept } from '../core/kept.ts';
import { type Card, fullName, isOriginal } from './card.ts';
import { cellAt, type Column } from './column.ts';
import type { CardSet, Criterion, Field, FieldRole, GameDefinition, GameFormat } from './definition.ts';
import { fieldTitle, valueTitle } from './field-title.ts';
import { nameKey } from './name-key.ts';
import { toneFor } from './tones.ts';

/** The cards that may be played in a format. */
export interface FormatPool {
  code: string;
  name: string;
  allows(card: Card): boolean;
}

/** What stands on a card that is drawn from its facts. */
export interface Face {
  title: string;
  cost: { label: string; value: string } | null;
  /** The line on the coloured band. `detail` follows it where there is room. */
  band: string;
  detail: string;
  traits: string;
  stats: [label: string, value: string][];
}

const MOST_STATS = 4;

/** A game's definition with its cards, and the ways to look one up. Each index is built when it is first needed. */
export class CardGame<GameCard extends Card = Card> {
  readonly definition: GameDefinition;
  /** With the versions that were never printed, such as errata. A column has a row for each. */
  readonly cards: readonly GameCard[];
  readonly #columnOf: (field: Field) => Column;
  readonly #columns = new Map<Field, Column>();
  readonly #roles: Map<FieldRole | undefined, Field>;
  readonly #sets: Map<string, CardSet>;
  #rows: Map<string, number> | undefined;
  #printings: readonly GameCard[] | undefined;
  #byOriginal: Map<string, GameCard[]> | undefined;
  #byName: Map<string, GameCard[]> | undefined;
  #pools: FormatPool[] | undefined;

  constructor(definition: GameDefinition, cards: readonly GameCard[], columnOf: (field: Field) => Column) {
    this.definition = definition;
    this.cards = cards;
    this.#columnOf = columnOf;
    this.#roles = new Map(definition.fields.map((field) => [field.role, field]));
    this.#sets = new Map(definition.sets.map((set) => [set.id, set]));
  }

  get id(): string {
    return this.definition.id;
  }

  get sets(): readonly CardSet[] {
    return this.definition.sets;
  }

  get printings(): readonly GameCard[] {
    return (this.#printings ??= this.cards.filter((card) => this.isPrinted(card)));
  }

  /** Each card once, in the order in which they are listed. */
  get originals(): readonly GameCard[] {
    return this.printings.filter(isOriginal);
  }

  /** Whether any card has rules text. */
  get hasText(): boolean {
    const field = this.field('text');
    return field !== undefined && this.column(field).cells.length > 1;
  }

  get pools(): readonly FormatPool[] {
    const tests = new Map<GameFormat, (card: Card) => boolean>();
    return (this.#pools ??= this.definition.formats.map((format) => ({
      code: format.code,
      name: format.name,
      allows: (card) => kept(tests, format, () => this.poolTest(format))(card),
    })));
  }

  get(id: string): GameCard | undefined {
    return this.cards[this.rowOf(id)];
  }

  /** Looks up an id as someone typed it. */
  find(typed: string): GameCard | undefined {
    return this.get(typed.trim());
  }

  /** The printings that a search means if it is no more than an id. A short number may be part of a name. */
  lookUp(typed: string): readonly GameCard[] {
    const card = typed.length > 3 ? this.find(typed) : undefined;
    return card ? [card] : [];
  }

  /** The printings with this full name, whatever its case and accents. Either face of `Fire // Ice` will do. */
  named(name: string): readonly GameCard[] {
    this.#byName ??= indexNames(this.printings);
    return this.#byName.get(nameKey(name)) ?? [];
  }

  /** Every version of a card, the original first. */
  versionsOf({ originalId }: Card): GameCard[] {
    this.#byOriginal ??= Map.groupBy(this.cards, (card) => card.originalId);
    const versions = this.#byOriginal.get(originalId) ?? [];
    return versions[0]?.id === originalId
      ? [...versions]
      : versions.toSorted((a, b) => Number(b.id === originalId) - Number(a.id === originalId));
  }

  setName(id: string): string {
    return this.#sets.get(id)?.name ?? id;
  }

  field(role: FieldRole): Field | undefined {
    return this.#roles.get(role);
  }

  fieldByKey(key: string): Field | undefined {
    const { fields } = this.definition;
    return fields.find((field) => field.key === key) ?? fields.find(({ aliases }) => aliases?.includes(key));
  }

  column(field: Field): Column {
    return kept(this.#columns, field, () => this.#columnOf(field));
  }

  /** -1 for an unknown id. */
  rowOf(id: string): number {
    if (!this.#rows) {
      const rows = (this.#rows = new Map<string, number>());
      this.cards.forEach((card, row) => rows.set(card.id, row));
    }
    return this.#rows.get(id) ?? -1;
  }

  /** What a card says in a field, or in the field with a role. Empty if nothing. */
  cell(card: Card, wanted: Field | FieldRole): string {
    const field = typeof wanted === 'string' ? this.field(wanted) : wanted;
    return field ? cellAt(this.column(field), this.rowOf(card.id)) : '';
  }

  /** The cell as a list of values: several for a list, and none if it is empty. */
  values(card: Card, wanted: Field | FieldRole): string[] {
    const field = typeof wanted === 'string' ? this.field(wanted) : wanted;
    return field ? splitCell(this.cell(card, field), field) : [];
  }

  /** Null for an empty cell, and for `X`. */
  number(card: Card, wanted: Field | FieldRole): number | null {
    return numberIn(this.cell(card, wanted));
  }

  meets(card: Card, { field: key, test, value }: Criterion): boolean {
    const field = this.fieldByKey(key);
    const [cell, wanted] = [field ? this.cell(card, field).toLowerCase() : '', value.toLowerCase()];
    const holds = test === 'is' || test === 'is-not' ? cell === wanted : cell.includes(wanted);
    return holds === (test === 'is' || test === 'contains');
  }

  /** False for a version that cannot be owned. */
  isPrinted(_card: Card): boolean {
    return true;
  }

  /** What tells a printing from the card's others: `FDN 12`. */
  label(card: Card): string {
    const [set, number] = [this.#sets.get(card.set), this.cell(card, 'number')];
    return [set?.abbreviation || (set?.name ?? card.set), number].filter(Boolean).join(' ');
  }

  /** A few words that tell the card from others: `Gondor companion`. */
  describe(card: Card): string {
    const field = this.field('faction');
    const faction = field?.synonyms
      ? this.values(card, field)
          .map((value) => valueTitle(field, value))
          .join(', ')
      : this.cell(card, 'faction');
    return [faction, this.cell(card, 'type')].filter(Boolean).join(' · ');
  }

  /** The name of the card's colour; see `renderer/ui/tones.css`. */
  tone(card: Card): string {
    const field = this.field('faction') ?? this.field('type');
    return toneFor(field ? this.values(card, field) : [], this.definition.family);
  }

  /** The figure before the card's name in a list. It is square where it is no cost. */
  chip(card: Card): { text: string; isSquare: boolean } {
    const cost = this.cell(card, 'cost');
    return { text: cost.length > 0 && cost.length < 4 ? cost : '–', isSquare: false };
  }

  face(card: Card): Face {
    const [costField, cost] = [this.field('cost'), this.cell(card, 'cost')];
    const stats = this.definition.fields
      .filter(({ isStat }) => isStat)
      .map((field): [string, string] => [fieldTitle(field), this.cell(card, field)])
      .filter(([, value]) => value !== '' && value.length < 8);
    return {
      title: card.title,
      cost: costField && cost && cost.length < 6 ? { label: fieldTitle(costField), value: cost } : null,
      band: this.describe(card),
      detail: '',
      traits: this.cell(card, 'traits') === this.cell(card, 'type') ? '' : this.cell(card, 'traits'),
      stats: stats.slice(0, MOST_STATS),
    };
  }

  protected poolTest({ code, sets }: GameFormat): (card: Card) => boolean {
    const inFormat = new Set(sets);
    const lists = (['legal', 'restricted'] as const).flatMap((role) => {
      const field = this.field(role);
      const column = field && this.column(field);
      return column
        ? [{ rows: column.rows, hasCode: column.cells.map((cell) => splitCell(cell, field).includes(code)) }]
        : [];
    });
    const isListed = (row: number): boolean => lists.some(({ rows, hasCode }) => hasCode[rows[row] ?? 0]);
    return (card) =>
      (sets.length === 0 || this.versionsOf(card).some(({ set }) => inFormat.has(set))) &&
      (!this.field('legal') || isListed(this.rowOf(card.id)));
  }
}

export function splitCell(cell: string, { kind, separator = ',' }: Field): string[] {
  if (kind !== 'list') return cell ? [cell] : [];
  return cell
    .split(separator)
    .map((value) => value.trim().replace(/^\[(?!.*\])/, ''))
    .filter((value) => /[^\s/—-]/.test(value));
}

export function numberIn(cell: string): number | null {
  // A comma before three digits groups thousands, and in `4,0` or `2,5` it is a decimal mark.
  const plain = cell.includes(',')
    ? cell.replace(/(?<=\d),(?=\d{3}\b)/g, '').replace(/(?<=\d),(?=[05]0?$)/, '.')
    : cell;
  return /^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(plain) ? Number(plain) : null;
}

function indexNames<GameCard extends Card>(printings: readonly GameCard[]): Map<string, GameCard[]> {
  const byName = new Map<string, GameCard[]>();
  const byFace = new Map<string, GameCard[]>();
  for (const [name, cards] of Map.groupBy(printings, fullName)) {
    const add = (into: typeof byName, key: string): unknown =>
      into.set(key, into.get(key)?.concat(cards) ?? cards);
    add(byName, nameKey(name));
    if (name.includes(' // ')) for (const face of new Set(name.split(' // '))) add(byFace, nameKey(face));
  }
  for (const [key, cards] of byFace) if (!byName.has(key)) byName.set(key, cards);
  return byName;
}
