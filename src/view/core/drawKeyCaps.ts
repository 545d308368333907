import type { Rect } from '../../model/core/geometry';
import { secondsToTicks } from '../../model/core/time';
import { withOpacity } from './canvas';
import { PALETTE } from './palette';
import { FONT, TINY_FONT, type PixelFont } from './PixelFont';

export interface KeyCap {
  readonly keys: string;
  /** What they do. */
  readonly name: string;
}

const SHOWN_TICKS = secondsToTicks(7);
const FADE_TICKS = 40;
const GAP_PX = 12;
const PADDING_PX = 4;

/** A game's controls as a centred row of key caps, for the first seconds of a run. */
export function drawKeyCaps(
  context: CanvasRenderingContext2D,
  caps: readonly KeyCap[],
  row: Omit<Rect, 'x' | 'height'>,
  runTicks: number,
): void {
  if (runTicks >= SHOWN_TICKS) return;
  const widthIn = (font: PixelFont): number =>
    caps.reduce((sum, { keys }) => sum + font.widthOf(keys) + 2 * PADDING_PX + GAP_PX, -GAP_PX);
  const font = widthIn(FONT) < row.width ? FONT : TINY_FONT;

  withOpacity(context, (SHOWN_TICKS - runTicks) / FADE_TICKS, () => {
    let left = Math.round((row.width - widthIn(font)) / 2);
    for (const { name, keys } of caps) {
      const width = font.widthOf(keys) + 2 * PADDING_PX;
      context.fillStyle = PALETTE.steel;
      context.fillRect(left, row.y - 2, width, font.height + 5);
      context.fillRect(left + 1, row.y - 3, width - 2, font.height + 7);
      context.fillStyle = PALETTE.night;
      context.fillRect(left + 1, row.y - 2, width - 2, font.height + 4);
      font.draw(context, keys, left + PADDING_PX, row.y);
      const label = { align: 'centre', colour: PALETTE.cyan, outline: PALETTE.ink } as const;
      TINY_FONT.draw(context, name, left + width / 2, row.y + font.height + 7, label);
      left += width + GAP_PX;
    }
  });
}
