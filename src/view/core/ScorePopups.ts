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

  /** Older ones that it would cover make way, unless they are in a larger font. */
  add(text: string, { x, y }: Vector, colour: string = PALETTE.white, font = TINY_FONT): void {
    const fresh = { text, x, y, colour, font, ageTicks: 0 };
    const covered = this.popups.filter((popup) => overlap(popup, fresh));
    if (covered.some((popup) => popup.font.height > font.height)) return;
    this.popups = [...this.popups.filter((popup) => !covered.includes(popup)), fresh];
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

function overlap(a: Popup, b: Popup): boolean {
  const reachX = (a.font.widthOf(a.text) + b.font.widthOf(b.text)) / 2;
  return Math.abs(a.x - b.x) <= reachX && Math.abs(a.y - b.y) <= (a.font.height + b.font.height) / 2 + 2;
}
