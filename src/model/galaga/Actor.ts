import type { Vector } from '../core/geometry';
import { Sprite } from '../core/Sprite';
import { UP } from './space';

/** A sprite that faces somewhere and is in one of several named states. */
export abstract class Actor<State extends { readonly name: string }> extends Sprite {
  /** A unit vector. */
  heading: Vector = UP;
  /** How long it has been in its present state. */
  stateTicks = 0;

  constructor(
    position: Vector,
    public state: State,
  ) {
    super(position);
  }

  /** Call once a tick, in place of `beginTick`. */
  protected age(): void {
    this.beginTick();
    this.stateTicks++;
  }

  is(...names: readonly State['name'][]): boolean {
    return names.includes(this.state.name);
  }

  enter(state: State): void {
    this.state = state;
    this.stateTicks = 0;
  }
}
