import { wrap, type Size } from '../../../model/core/geometry';
import type { Scenery } from '../../../model/taxi/kinds';
import { bakeAhead, rehearse } from '../../core/bakeAhead';
import { bake, withOpacity } from '../../core/canvas';
import { PictureCache } from '../../core/PictureCache';
import { BLOCK_HEIGHT, EDGES, SCREEN } from '../layout';
import { Brush } from './Brush';
import { districtAt, type District } from './districts';
import { cityBelow } from './bridgeLots';
import { paintPuddles, paintRoadway } from './roadway';

// The counts share no factor, so a whole block comes round again only after hundreds.
const VARIANTS = { left: 13, right: 11, road: 8, puddles: 3 };
const RIGHT_LOTS_FIRST_VARIANT = 6;
const BELOW = { width: SCREEN.width, height: SCREEN.height };
const BELOW_PARALLAX = 0.25;

const MOST_VARIANTS = Math.max(...Object.values(VARIANTS));

/** Every district's pieces together come to about 14 MB. */
const pieces = new PictureCache();

/** All that a district can show, which would otherwise hold up the frames that first show it. */
export function bakeCityAhead(district: District): void {
  bakeAhead(() => piecesOf(district), district);
}

function* piecesOf(district: District): Generator<ImageBitmap> {
  if (district.name === 'bridge') yield rehearse((context) => drawBelow(context, 0, 1));
  for (let block = 0; block < MOST_VARIANTS; block++)
    yield rehearse((context) => drawBlock(context, district, block, 0, 1));
}

/** The road and all beside it, `scroll` art pixels down from the start. `wetness` runs from 0 to 1. */
export function drawCity(
  context: CanvasRenderingContext2D,
  scenery: Scenery | District,
  scroll: number,
  wetness = 0,
  height: number = SCREEN.height,
): void {
  const rows: { block: number; y: number; district: District }[] = [];
  for (let row = Math.floor(scroll / BLOCK_HEIGHT); row * BLOCK_HEIGHT < scroll + height; row++) {
    const district = typeof scenery === 'string' ? districtAt(scenery, -row) : scenery;
    rows.push({ block: -row, y: row * BLOCK_HEIGHT - scroll, district });
  }

  if (rows.some(({ district }) => district.name === 'bridge')) drawBelow(context, scroll, height);
  for (const { block, y, district } of rows) drawBlock(context, district, block, y, wetness);
}

function drawBelow(context: CanvasRenderingContext2D, scroll: number, height: number): void {
  const y = wrap(Math.round(-scroll * BELOW_PARALLAX), BELOW.height);
  for (let top = y - BELOW.height; top < height; top += BELOW.height)
    context.drawImage(piece('below', BELOW, 0, cityBelow), 0, top);
}

function drawBlock(
  context: CanvasRenderingContext2D,
  district: District,
  block: number,
  y: number,
  wetness: number,
): void {
  const strip = (
    name: string,
    from: number,
    to: number,
    variant: number,
    paint: (brush: Brush) => void,
  ): void =>
    context.drawImage(
      piece(`${district.name} ${name}`, { width: to - from, height: BLOCK_HEIGHT }, variant, paint),
      from,
      y,
    );
  const lot = (side: 'left' | 'right') => (brush: Brush) =>
    district[side][brush.variant % district[side].length]?.(brush);
  const { leftLots, rightLots } = EDGES;

  strip('left', 0, leftLots, wrap(block, VARIANTS.left), lot('left'));
  strip(
    'right',
    rightLots,
    SCREEN.width,
    RIGHT_LOTS_FIRST_VARIANT + wrap(block, VARIANTS.right),
    lot('right'),
  );
  strip(district.road?.name ?? 'road', leftLots, rightLots, wrap(block, VARIANTS.road), (brush) =>
    paintRoadway(brush, district),
  );
  if (wetness === 0) return;
  withOpacity(context, wetness, () =>
    strip('puddles', leftLots, rightLots, wrap(block, VARIANTS.puddles), paintPuddles),
  );
}

function piece(name: string, size: Size, variant: number, paint: (brush: Brush) => void): ImageBitmap {
  return pieces.get(`${name} ${variant}`, () =>
    bake(size, (context) => paint(new Brush(context, size, variant))),
  );
}
