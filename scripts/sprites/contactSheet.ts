import { lerp } from '../../src/model/core/geometry';
import { PALETTE } from '../../src/view/core/palette';
import { Bitmap } from './Bitmap';
import type { SheetSource } from './SourceReader';

const ZOOM = 4;
const GAP = 2 * ZOOM;
const PAPER = PALETTE.dusk;
const PAGE_WIDTH = 1400;

/** Every frame of the sources, enlarged and in reading order, for judging them by eye. */
export function contactSheet(sources: readonly SheetSource[]): Bitmap {
  let left = GAP;
  let top = GAP;
  let right = 0;
  let bottom = 0;
  const cells = sources.flatMap(({ legend, sprites }) =>
    sprites.flatMap(({ width, height, frames }) =>
      frames.map((frame) => {
        if (left + width * ZOOM > PAGE_WIDTH) [left, top] = [GAP, bottom];
        const cell = { frame, legend, left, top };
        left += width * ZOOM + GAP;
        right = Math.max(right, left);
        bottom = Math.max(bottom, top + height * ZOOM + GAP);
        return cell;
      }),
    ),
  );
  const page = new Bitmap(right, bottom);
  page.fill(0, 0, right, bottom, PAPER);
  for (const cell of cells) page.stamp(cell.frame, onPaper(cell.legend), cell.left, cell.top, ZOOM);
  return page;
}

/** See-through colours as they look over the page. */
function onPaper(legend: ReadonlyMap<string, string>): Map<string, string> {
  const paper = Buffer.from(PAPER.slice(1), 'hex');
  const mixed = (colour: string): string => {
    const ink = Buffer.from(colour.slice(1), 'hex');
    const channels = paper.map((under, channel) => lerp(under, ink[channel] ?? 0, (ink[3] ?? 255) / 255));
    return `#${Buffer.from(channels).toString('hex')}`;
  };
  return new Map([...legend].map(([letter, colour]) => [letter, mixed(colour)]));
}
