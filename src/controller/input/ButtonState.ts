import { ZERO, type Vector } from '../../model/core/geometry';

/** Which keys and buttons a game should see as down. */
export class ButtonState {
  /** Each axis from -1 to 1, y down. Zero inside the dead zone. */
  readonly sticks: Record<'left' | 'right', Vector> = { left: ZERO, right: ZERO };
  private readonly held = new Set<string>();
  /** Pressed since the last tick. A tap that is over before the next tick still counts for that tick. */
  private readonly fresh = new Set<string>();

  press(code: string): void {
    this.held.add(code);
    this.fresh.add(code);
  }

  release(code: string): void {
    this.held.delete(code);
  }

  releaseAll(): void {
    this.held.clear();
    this.fresh.clear();
  }

  isHeld(code: string): boolean {
    return this.held.has(code);
  }

  isDown(code: string): boolean {
    return this.held.has(code) || this.fresh.has(code);
  }

  wasJustPressed(code: string): boolean {
    return this.fresh.has(code);
  }

  /** Higher for a later press; -1 if it is not down. */
  recencyOf(code: string): number {
    return [...this.held, ...this.fresh].lastIndexOf(code);
  }

  endTick(): void {
    this.fresh.clear();
  }
}
