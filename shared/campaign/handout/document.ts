// Arana's Document: blocks made of items, with no format until it is rendered.
import type { XmlElement } from '../../core/xml/tree.ts';

export type Item =
  | { kind: 'text' | 'bold' | 'italic'; text: string }
  | { kind: 'bookmark'; name: string }
  | { kind: 'link'; bookmark: string; text: string }
  | { kind: 'url'; address: string; text: string }
  | { kind: 'key'; index: string; key: string };

export type Block =
  | { kind: 'heading'; level: number; items: Item[] }
  | { kind: 'paragraph' | 'item'; items: Item[] }
  | { kind: 'table'; head: string[]; rows: Item[][][] }
  | { kind: 'picture'; digest: string; name: string; caption: string }
  | { kind: 'image'; svg: XmlElement }
  | { kind: 'region' | 'index'; name: string }
  | { kind: 'contents' | 'pagebreak' };

/** Writing goes to the end of the body, or of the region that was last chosen. */
export class Document {
  title: string;
  readonly body: Block[] = [];
  readonly regions = new Map<string, Block[]>();
  #target = this.body;

  constructor(title: string) {
    this.title = title;
  }

  add(block: Block): void {
    this.#target.push(block);
  }

  /** Goes on in the last heading, paragraph or cell, with no space added, or else starts a paragraph. */
  write(item: Item): void {
    const last = this.#target.at(-1);
    const items =
      last?.kind === 'table' ? last.rows.at(-1)?.at(-1) : last && 'items' in last ? last.items : undefined;
    if (items) items.push(item);
    else this.add({ kind: 'paragraph', items: [item] });
  }

  /** The rows of the table that is being written, which is started if there is none. */
  rows(): Item[][][] {
    const last = this.#target.at(-1);
    if (last?.kind === 'table') return last.rows;
    this.add({ kind: 'table', head: [], rows: [] });
    return this.rows();
  }

  /** Appends to a region, wherever that stands, for as long as `fill` runs. */
  into(name: string, fill: () => void): void {
    const before = this.#target;
    this.#target = this.regions.get(name) ?? [];
    this.regions.set(name, this.#target);
    fill();
    this.#target = before;
  }
}
