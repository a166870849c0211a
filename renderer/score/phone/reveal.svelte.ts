const WAS_HIDDEN = 'sideboard-hidden';

/** Whether the totals have been revealed since this phone last saw them hidden, even before a reload. */
export class Reveal {
  #wasHidden = $state(false);
  readonly #isHidden: () => boolean;

  /** Make it while a component is being set up. */
  constructor(sheet: () => string, isHidden: () => boolean) {
    this.#isHidden = isHidden;
    try {
      this.#wasHidden = localStorage.getItem(WAS_HIDDEN) === sheet();
    } catch {
      // The browser keeps nothing.
    }
    $effect(() => {
      if (isHidden()) this.#note(sheet());
    });
  }

  get isNew(): boolean {
    return this.#wasHidden && !this.#isHidden();
  }

  dismiss(): void {
    if (this.isNew) this.#note('');
  }

  #note(sheet: string): void {
    this.#wasHidden = sheet !== '';
    try {
      localStorage.setItem(WAS_HIDDEN, sheet);
    } catch {
      // As above.
    }
  }
}
