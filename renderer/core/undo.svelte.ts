import type { NextSteps, Stack } from '#shared/calls/journal.ts';
import { call } from './bridge.ts';
import { offerCommand } from './commands.svelte.ts';
import { Live } from './live.svelte.ts';
import { notify } from './notices.svelte.ts';

/** The buttons' labels need not follow each key that is typed. */
const REST_MS = 150;

/** Undo and Redo of the document in view, which answer the menu and its keys. Make it in a component. */
export class UndoStack {
  readonly #scope: () => string;
  readonly #next: Live<NextSteps>;

  constructor(scope: () => string) {
    this.#scope = scope;
    this.#next = new Live(['journal'], () => call('journal:next', { scope: scope() }), REST_MS);
    // Always on offer, since a key may be pressed before the window has heard of the latest step.
    offerCommand('undo', () => this.take('undo'));
    offerCommand('redo', () => this.take('redo'));
  }

  /** What the next step would undo or redo, such as `adding Gimli`. */
  label(stack: Stack): string | undefined {
    return this.#next.value?.[stack]?.label;
  }

  take(stack: Stack): Promise<void> {
    return call(`journal:${stack}`, { scope: this.#scope() });
  }
}

/** Says what has just been done, with an Undo for that very step. */
export async function notifyUndoable(text: string, scope: string): Promise<void> {
  const { undo } = await call('journal:next', { scope });
  if (undo) notify({ text, about: scope, undo: () => call('journal:undo', { scope, stepId: undo.id }) });
}
