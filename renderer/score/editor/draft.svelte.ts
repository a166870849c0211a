import type { ModuleDraft } from '#shared/calls/score.ts';
import type { Problem } from '#shared/core/problem.ts';
import type { ScoreModule } from '#shared/score/module.ts';
import { call } from '../../core/bridge.ts';
import { Live } from '../../core/live.svelte.ts';
import { reuseUnchanged } from '../reuse-unchanged.ts';

/** A module in the editor: saved with every change, and with a history to undo. Make it in a component. */
export class Draft {
  /** Why the last save did not become the module. */
  errors = $state.raw<Problem[]>([]);
  past = $state.raw<ScoreModule[]>([]);
  future = $state.raw<ScoreModule[]>([]);
  readonly value: ModuleDraft | null | undefined;
  readonly #moduleId: string;
  readonly #live: Live<ModuleDraft | null>;
  /** Typing on in the same field is one step to undo. */
  #field: Element | null = null;

  constructor(moduleId: string) {
    this.#moduleId = moduleId;
    const live = (this.#live = new Live(['modules'], () => call('score:draft', { moduleId })));
    const reuseDraft = reuseUnchanged<ModuleDraft | null | undefined>();
    this.value = $derived(reuseDraft(live.value));
  }

  change(module: ScoreModule): void {
    const field = document.activeElement?.closest('input:not([type="checkbox"]), textarea') ?? null;
    if (this.value && (field === null || field !== this.#field))
      this.past = [...this.past, this.value.module];
    [this.#field, this.future] = [field, []];
    this.#save(module);
  }

  undo(): void {
    this.#travel('past', 'future');
  }

  redo(): void {
    this.#travel('future', 'past');
  }

  #travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    const module = this[from].at(-1);
    if (!module || !this.value) return;
    [this[from], this[to], this.#field] = [this[from].slice(0, -1), [...this[to], this.value.module], null];
    this.#save(module);
  }

  #save(module: ScoreModule): void {
    const saving = call('score:save-draft', { moduleId: this.#moduleId, module }).then(
      (errors) => (this.errors = errors),
    );
    void this.#live.change({ module, path: null }, saving);
  }
}
