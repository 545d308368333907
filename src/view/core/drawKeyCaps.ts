import type { Seat } from '../../model/core/seats';
import { secondsToTicks } from '../../model/core/time';
import { withOpacity } from './canvas';
import { PALETTE } from './palette';
import { FONT, TINY_FONT, type PixelFont } from './PixelFont';
import { drawSeatMark, SEAT_MARK_PX } from './seatMarks';

export interface KeyGroup {
  readonly keys: readonly string[];
  /** What they do. */
  readonly name: string;
}

interface Row {
  readonly y: number;
  readonly width: number;
  /** Whose keys they are, where two rows show at once. */
  readonly seat?: Seat;
}

const SHOWN_TICKS = secondsToTicks(7);
const FADE_TICKS = 40;
const GROUP_GAP_PX = 10;
const CAP_GAP_PX = 2;
const PADDING_PX = 4;
/** It quietens busy ground, and whatever moves there still shows through. */
const GROUND = `${PALETTE.ink}80`;

/** A game's controls as a centred row of key caps, for the first seconds of a run. */
export function drawKeyCaps(
  context: CanvasRenderingContext2D,
  groups: readonly KeyGroup[],
  { y, width, seat }: Row,
  runTicks: number,
): void {
  if (runTicks >= SHOWN_TICKS) return;
  const markPx = seat === undefined ? 0 : SEAT_MARK_PX + GROUP_GAP_PX;
  const widthIn = (font: PixelFont): number =>
    groups.reduce((sum, group) => sum + widthOfGroup(font, group) + GROUP_GAP_PX, markPx - GROUP_GAP_PX);
  const font = widthIn(FONT) < width ? FONT : TINY_FONT;

  withOpacity(context, (SHOWN_TICKS - runTicks) / FADE_TICKS, () => {
    let left = Math.round((width - widthIn(font)) / 2);
    context.fillStyle = GROUND;
    context.fillRect(left - 5, y - 6, widthIn(font) + 10, font.height + 21);
    if (seat !== undefined)
      drawSeatMark(context, seat, { x: left + SEAT_MARK_PX / 2, y: y + font.height / 2 });
    left += markPx;
    for (const group of groups) {
      drawGroup(context, font, group, left + widthOfGroup(font, group) / 2, y);
      left += widthOfGroup(font, group) + GROUP_GAP_PX;
    }
  });
}

/** Even a comma gets a cap as wide as a letter's. */
function widthOfCap(font: PixelFont, key: string): number {
  return Math.max(font.widthOf(key), font.widthOf('A')) + 2 * PADDING_PX;
}

function widthOfCaps(font: PixelFont, keys: readonly string[]): number {
  return keys.reduce((sum, key) => sum + widthOfCap(font, key) + CAP_GAP_PX, -CAP_GAP_PX);
}

function widthOfGroup(font: PixelFont, { keys, name }: KeyGroup): number {
  return Math.max(widthOfCaps(font, keys), TINY_FONT.widthOf(name));
}

function drawGroup(
  context: CanvasRenderingContext2D,
  font: PixelFont,
  { keys, name }: KeyGroup,
  middle: number,
  y: number,
): void {
  let left = Math.round(middle - widthOfCaps(font, keys) / 2);
  for (const key of keys) {
    const width = widthOfCap(font, key);
    context.fillStyle = PALETTE.steel;
    context.fillRect(left + 1, y - 3, width - 2, 1);
    context.fillRect(left + 1, y + font.height + 2, width - 2, 2);
    for (const x of [left, left + width - 1]) context.fillRect(x, y - 2, 1, font.height + 5);
    font.draw(context, key, left + width / 2, y, { align: 'centre', outline: PALETTE.ink });
    left += width + CAP_GAP_PX;
  }
  const label = { align: 'centre', colour: PALETTE.cyan, outline: PALETTE.ink } as const;
  TINY_FONT.draw(context, name, middle, y + font.height + 7, label);
}
