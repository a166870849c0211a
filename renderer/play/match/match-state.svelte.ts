// A match as one window has it before it: the position in view, whose move is being picked, and the computer's turns.
import { untrack } from 'svelte';
import type { Hint, MatchView } from '#shared/calls/play.ts';
import type { Problem } from '#shared/core/problem.ts';
import type { Scene } from '#shared/play/board/messages.ts';
import { type Position, turnAfter, turnBefore } from '#shared/play/match.ts';
import { isIdle } from '#shared/play/notation.ts';
import { call, CallFailure } from '../../core/bridge.ts';

/** So that a person sees their own move before the answer to it. */
const PAUSE_MS = 250;
const SLOW_MS = 500;

/** A derived value that is set by hand goes back to `value` whenever the key changes. */
function anewWith<T>(_key: string, value: T): T {
  return value;
}

/** Make it while a component is being set up. */
export class MatchState {
  readonly #read: () => MatchView;
  /** An earlier position that is being looked at. The match itself stays where it is. */
  #earlier = $state.raw<{ turn: number; position: Position }>();
  #wantedTurn: number | undefined;
  #isOpen = true;

  readonly match = $derived.by(() => this.#read());
  readonly #place = $derived(this.match.positionId);
  readonly #past = $derived(
    this.#earlier && this.#earlier.turn < this.match.turn ? this.#earlier : undefined,
  );
  readonly shownTurn = $derived(this.#past?.turn ?? this.match.turn);
  readonly isLookingBack = $derived(this.#past !== undefined);

  /** The person who picks a move now. People who move at once take the screen in turn. */
  readonly picker = $derived(this.match.awaited.find((role) => this.match.settings.seats[role] === 'person'));
  readonly computers = $derived(
    this.match.awaited.filter((role) => this.match.settings.seats[role] === 'computer'),
  );
  readonly #turnKey = $derived(`${this.#place} ${this.picker ?? ''}`);

  selected: string | null = $derived(anewWith(this.#turnKey, null));
  hint: Hint | 'thinking' | null = $derived(anewWith(this.#turnKey, null));
  /** Why the rules or the computer could not go on. */
  failure: Problem[] | null = $derived(anewWith(this.#turnKey, null));
  isPaused = $state(false);
  /** A move is taking the rules long enough to be worth a word. */
  isSlow = $state(false);

  readonly #hasHiddenMove = $derived.by(() => {
    const { steps, turn, settings, awaited } = this.match;
    return (
      steps[turn]?.movers.some((role) => settings.seats[role] === 'person' && !awaited.includes(role)) ===
      true
    );
  });
  /** The screen is on its way to the next person, so that a second click cannot move for them. */
  isHandingOver = $derived(anewWith(this.#turnKey, this.#hasHiddenMove && this.picker !== undefined));

  readonly scene: Scene = $derived({
    facts: (this.#past ?? this.match).position.facts,
    legals: this.#past || this.isHandingOver ? [] : (this.match.position.legals[this.picker ?? -1] ?? []),
    last: this.match.steps[this.shownTurn]?.moves.filter((move) => !isIdle(move)) ?? [],
  });

  /** Undo first takes back the hidden moves that people have handed in. */
  readonly undoTurn = $derived(
    this.#hasHiddenMove
      ? this.match.turn
      : turnBefore(this.match.steps, this.match.turn, this.match.settings.seats),
  );
  readonly redoTurn = $derived(turnAfter(this.match.steps, this.match.turn, this.match.settings.seats));

  /** What the computer is to do, as text, so that a reload of the same position does not disturb it. */
  readonly #duty = $derived.by(() => {
    const isDue =
      this.computers.length > 0 || (this.match.awaited.length === 0 && !this.match.position.goals);
    return isDue && !this.isPaused && !this.failure ? `${this.#place} ${this.computers.join()}` : null;
  });
  readonly isThinking = $derived(this.#duty !== null);
  #begunDuty = $state<string | null>(null);
  /** Whether a search is under way, which `hurry` would end. */
  readonly isSearching = $derived(
    this.hint === 'thinking' || (this.isThinking && this.#begunDuty === this.#duty),
  );

  constructor(read: () => MatchView) {
    this.#read = read;
    const matchId = untrack(read).id;
    const hasComputer = $derived(this.match.settings.seats.includes('computer'));
    $effect(() => {
      if (hasComputer && !untrack(read).position.goals) void call('play:prepare', { matchId });
    });
    $effect(() => {
      this.#begunDuty = null;
      if (this.#duty === null) return undefined;
      const timer = setTimeout(() => void this.#think(), PAUSE_MS);
      return () => clearTimeout(timer);
    });
    $effect(() => () => {
      this.#isOpen = false;
      void call('play:stop', { matchId, andMove: false });
    });
  }

  async play(move: string): Promise<void> {
    const { picker: role, match } = this;
    if (role === undefined) return;
    this.selected = this.failure = null;
    const timer = setTimeout(() => (this.isSlow = true), SLOW_MS);
    await this.#reporting(call('play:move', { matchId: match.id, positionId: match.positionId, role, move }));
    clearTimeout(timer);
    this.isSlow = false;
  }

  async askForHint(): Promise<void> {
    const { picker: role, match } = this;
    if (role === undefined) return;
    const asked = this.#turnKey;
    this.hint = 'thinking';
    const hint = await this.#reporting(call('play:hint', { matchId: match.id, role }));
    if (asked !== this.#turnKey) return;
    this.hint = hint ?? null;
    if (hint) this.selected = hint.move;
  }

  async lookAt(turn: number): Promise<void> {
    this.#wantedTurn = turn;
    const isPast = turn < this.match.turn;
    const position = isPast ? await call('play:position', { matchId: this.match.id, turn }) : null;
    if (this.#wantedTurn === turn) this.#earlier = position ? { turn, position } : undefined;
  }

  /** Takes the match itself to a turn. With no person playing, the computer would at once move on from there. */
  async goTo(turn: number | null): Promise<void> {
    if (turn === null) return;
    this.isPaused = !this.match.settings.seats.includes('person');
    await call('play:go-to', { matchId: this.match.id, turn });
    this.#earlier = this.#wantedTurn = undefined;
    this.failure = null;
  }

  async pause(): Promise<void> {
    this.isPaused = true;
    await call('play:stop', { matchId: this.match.id, andMove: false });
  }

  async hurry(): Promise<void> {
    await call('play:stop', { matchId: this.match.id, andMove: true });
  }

  /** It asks until the move is made, since another window may drop the search. */
  async #think(): Promise<void> {
    const { id: matchId, positionId } = this.match;
    const duty = (this.#begunDuty = this.#duty);
    let isDone = false;
    while (!isDone && this.#isOpen && this.#duty === duty) {
      isDone = (await this.#reporting(call('play:think', { matchId, positionId }))) ?? true;
    }
  }

  async #reporting<T>(asked: Promise<T>): Promise<T | undefined> {
    const place = this.#place;
    try {
      return await asked;
    } catch (failure) {
      if (!(failure instanceof CallFailure)) throw failure;
      if (place === this.#place) this.failure = failure.problems;
      return undefined;
    }
  }
}
