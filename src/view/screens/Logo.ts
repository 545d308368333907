import type { Rect } from '../../model/core/geometry';
import { SURFACES } from '../theme';
import type { Painter } from '../widgets/Painter';
import { narrowed, rect, shifted, strip } from '../widgets/rects';
import type { Widget, WidgetElement } from '../widgets/Widget';

const NAME = 'PENTACADE';
const LETTER_SIZE = 32;
const LETTER_PITCH = 38;

/** Five bands for five games, through the letters and out to each side like a game's stripe. */
const BANDS = ['#fff3b0', '#ffd75e', '#ff9f5a', '#ff6b8b', '#b57bff'];
const BAND_HEIGHT = 28 / BANDS.length;

export class Logo implements Widget {
  readonly element: WidgetElement = { key: 'logo', tag: 'h1', text: 'Pentacade' };

  constructor(readonly area: Rect) {}

  paint(painter: Painter): void {
    if (painter.stretch !== 1) return painter.upright(this.area, (upright) => this.paint(upright));
    const { context } = painter;
    const word = narrowed(this.area, NAME.length * LETTER_PITCH);
    const top = (word.height - BAND_HEIGHT * BANDS.length) / 2;
    this.paintWord(painter, shifted(word, 0, 6), SURFACES.night);
    this.paintWord(painter, shifted(word, 0, 3), '#4b2a86');

    BANDS.forEach((colour, index) => {
      const band = strip(word, top + index * BAND_HEIGHT, BAND_HEIGHT);
      context.save();
      context.beginPath();
      context.rect(band.x, band.y - 0.5, band.width, word.height);
      context.clip();
      this.paintWord(painter, word, colour);
      context.restore();

      const reach = (word.x - this.area.x - 16) * (1 - index / 8);
      painter.fill(rect(word.x - 16 - reach, band.y + 1, reach, 3), colour);
      painter.fill(rect(word.x + word.width + 12, band.y + 1, reach, 3), colour);
    });
  }

  private paintWord(painter: Painter, word: Rect, colour: string): void {
    const spacing = LETTER_PITCH - LETTER_SIZE;
    painter.context.letterSpacing = `${spacing}px`;
    painter.line(NAME, shifted(word, spacing / 2, 0), { face: 'arcade', size: LETTER_SIZE, colour });
    painter.context.letterSpacing = '0px';
  }
}
