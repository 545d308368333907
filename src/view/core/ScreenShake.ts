import { rotate, type Vector } from '../../model/core/geometry';

const KEPT_EACH_TICK = 0.86;
/** Nearly a half turn, so that each jolt goes against the last without retracing it. */
const TURN_DEGREES = 157;

/** A short jolt of the whole field. */
export class ScreenShake {
  private pixels = 0;
  private degrees = 0;

  /** Jolts do not add up: the strongest wins. */
  kick(pixels: number): void {
    this.pixels = Math.max(this.pixels, pixels);
  }

  advance(): void {
    this.pixels *= KEPT_EACH_TICK;
    this.degrees += TURN_DEGREES;
  }

  /** Runs `paint` displaced by the shake, unless the player has asked for less motion. */
  apply(context: CanvasRenderingContext2D, reducedMotion: boolean, paint: () => void): void {
    const offset: Vector = rotate({ x: reducedMotion ? 0 : this.pixels, y: 0 }, this.degrees);
    context.save();
    context.translate(Math.round(offset.x), Math.round(offset.y));
    paint();
    context.restore();
  }
}
