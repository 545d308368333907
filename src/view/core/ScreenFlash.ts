import type { Size } from '../../model/core/geometry';
import { TICKS_PER_SECOND } from '../../model/core/time';
import { withOpacity } from './canvas';

/** More than three large flashes a second can bring on a seizure, so ours come at most twice. */
const LEAST_GAP_TICKS = TICKS_PER_SECOND / 2;
const FADE_TICKS = 14;
const PEAK_OPACITY = 0.4;

/** A wash of colour over the whole field. */
export class ScreenFlash {
  private colour = '';
  private ageTicks = Infinity;

  /** Does nothing if the last flash was too recent. */
  trigger(colour: string): void {
    if (this.ageTicks < LEAST_GAP_TICKS) return;
    this.colour = colour;
    this.ageTicks = 0;
  }

  advance(): void {
    this.ageTicks++;
  }

  draw(context: CanvasRenderingContext2D, field: Size, reducedMotion: boolean): void {
    if (reducedMotion || this.ageTicks >= FADE_TICKS) return;
    context.fillStyle = this.colour;
    withOpacity(context, PEAK_OPACITY * (1 - this.ageTicks / FADE_TICKS), () =>
      context.fillRect(0, 0, field.width, field.height),
    );
  }
}
