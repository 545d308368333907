import type { LevelFiles } from '../core/levels/LevelFiles';
import { History } from './History';

/** What a level's own files call it. Empty where they do not say. */
export interface Labels {
  readonly name: string;
  readonly author: string;
}

/** A level that is being edited. Each change makes a new state, so undoing one is going back to the last. */
export abstract class EditedDocument<State> {
  /** Called after every change, undo and redo. */
  onChange = (): void => {};
  private readonly history: History<State>;
  private saved: State | null;

  constructor(first: State) {
    this.history = new History(first);
    this.saved = first;
  }

  get state(): State {
    return this.history.present;
  }

  get hasUnsavedWork(): boolean {
    return this.state !== this.saved;
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  abstract get labels(): Labels;

  /** The present state as files, named like those that it was read from. */
  abstract toFiles(readFrom: LevelFiles): LevelFiles;

  /** The state is named, since more may have changed while the Save dialog was open. Null if none has been saved. */
  markSaved(state: State | null): void {
    this.saved = state;
  }

  undo(): void {
    this.history.undo();
    this.onChange();
  }

  redo(): void {
    this.history.redo();
    this.onChange();
  }

  /** Changes that name the same `gesture`, one after another, are undone as one. */
  protected record(state: State, gesture?: unknown): void {
    this.history.record(state, gesture);
    this.onChange();
  }
}
