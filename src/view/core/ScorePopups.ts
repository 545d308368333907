import type { Vector } from '../../model/core/geometry';
import { withOpacity } from './canvas';
import { PALETTE } from './palette';
import { TINY_FONT, type PixelFont } from './PixelFont';

const LIFE_TICKS = 48;
const FADE_TICKS = 10;
const RISE_PIXELS = 10;

interface Popup extends Vector {
  readonly text: string;
  readonly colour: string;
  readonly font: PixelFont;
  ageTicks: number;
}

/** Points and short words that float up from where they were earned. */
export class ScorePopups {
  private popups: Popup[] = [];

  add(text: string, { x, y }: Vector, colour: string = PALETTE.white, font = TINY_FONT): void {
    this.popups.push({ text, x, y, colour, font, ageTicks: 0 });
  }

  advance(): void {
    this.popups = this.popups.filter((popup) => ++popup.ageTicks < LIFE_TICKS);
  }

  draw(context: CanvasRenderingContext2D): void {
    for (const { text, x, y, colour, font, ageTicks } of this.popups) {
      const risen = RISE_PIXELS * (1 - (1 - ageTicks / LIFE_TICKS) ** 3);
      withOpacity(context, (LIFE_TICKS - ageTicks) / FADE_TICKS, () =>
        font.draw(context, text, x, y - font.height / 2 - risen, {
          colour,
          align: 'centre',
          outline: PALETTE.ink,
        }),
      );
    }
  }
}
