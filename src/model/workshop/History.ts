/** At the largest map a step is a quarter of a megabyte. */
const MOST_STEPS = 200;

/** Undo and redo, over states that never change once recorded. */
export class History<State> {
  private readonly past: State[] = [];
  private future: State[] = [];
  private gesture: unknown;

  constructor(private current: State) {}

  get present(): State {
    return this.current;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** A state that names the same gesture as the last one replaces it, so that a whole stroke is one step. */
  record(state: State, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.gesture) this.past.push(this.current);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.current = state;
    this.future = [];
    this.gesture = gesture;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: State[], to: State[]): void {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.current);
    this.current = state;
    this.gesture = undefined;
  }
}
