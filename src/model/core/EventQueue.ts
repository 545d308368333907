import type { WorldEvent } from './World';

/** Collects what happens during a tick, until `step` hands it to the view and the sound. */
export class EventQueue<Event extends WorldEvent> {
  private readonly pending: Event[] = [];

  emit(event: Event): void {
    this.pending.push(event);
  }

  /** Only a world's `step` calls this, as its last act, so no rule can depend on an event. */
  takeAll(): Event[] {
    return this.pending.splice(0);
  }
}
