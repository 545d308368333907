import { ROAD } from '../../../model/taxi/tuning';
import { PALETTE } from '../../core/palette';
import { propSheet } from '../sheets';
import { EDGES, toArt } from '../layout';
import type { Brush } from './Brush';
import type { District, Roadway } from './districts';

const PAVEMENT = EDGES.leftKerb - EDGES.leftLots;
const PAINT = `${PALETTE.silver}98`;
const THREE_LANES: Roadway = { name: 'three lanes', asphalt: '#222246', lanesX: ROAD.lanesX.map(toArt) };

/** From the screen's x to the brush's, which starts at the left pavement. */
export function across(x: number): number {
  return x - EDGES.leftLots;
}

/** One block of the road and both pavements. Odd variants have their lamp on the right. */
export function paintRoadway(brush: Brush, { paving, lamp, furniture, road = THREE_LANES }: District): void {
  const { width, height, variant } = brush;
  paintAsphalt(brush, road);
  for (const x of [0, width - PAVEMENT]) {
    brush.box(paving.colour, x, 0, PAVEMENT, height);
    brush.courses(x, 0, PAVEMENT, height, paving.stone);
  }
  brush.box(`${PALETTE.ink}80`, PAVEMENT, 0, 3, height);
  for (const x of [PAVEMENT - 3, width - PAVEMENT]) {
    for (let y = 0; y < height; y += 16) brush.slab(PALETTE.slate, x, y, 3, 16);
  }

  const isRight = variant % 2 === 1;
  const fromLampSide = (x: number): number => (isRight ? width - x : x);
  brush.stand(brush.pick(furniture), fromLampSide(width - 9), brush.between(30, 110));
  brush.glow(lamp.light, fromLampSide(PAVEMENT + 12), 68, 54, 0.42);
  brush.glow(lamp.light, fromLampSide(20), 68, 20, 0.3);
  propSheet.draw(brush.context, lamp.prop, fromLampSide(14), 54, { flip: isRight });
  brush.glow(lamp.light, fromLampSide(lamp.prop === 'lamp' ? 17 : 14), 46, 12, 1);
  road.dress?.(brush);
}

function paintAsphalt(brush: Brush, { asphalt, lanesX }: Roadway): void {
  const { width, height, variant } = brush;
  brush.box(asphalt, 0, 0, width, height);
  brush.flecks(`${PALETTE.slate}48`, 260, 1, 2);
  brush.flecks(`${PALETTE.ink}70`, 160, 2, 2);
  for (const lane of lanesX) {
    for (const wheel of [-12, 6]) brush.box(`${PALETTE.ink}28`, across(lane) + wheel, 0, 6, height);
  }
  if (variant % 3 === 0)
    brush.slab(`${PALETTE.dusk}58`, brush.between(50, 190), brush.between(8, 70), 24, 40);
  if (variant % 3 === 1)
    propSheet.draw(brush.context, 'manhole', brush.between(60, 210), brush.between(20, 100));

  for (const x of [PAVEMENT + 6, width - PAVEMENT - 7]) brush.box(`${PALETTE.gold}58`, x, 0, 1, height);
  for (const [lane, right] of lanesX.slice(1).entries()) {
    const x = (right + (lanesX[lane] ?? right)) / 2;
    for (let y = 16; y < height; y += 64) brush.box(PAINT, across(x) - 1, y, 2, 28);
  }
  if (variant !== 0) return;
  for (let x = PAVEMENT + 12; x < width - PAVEMENT - 14; x += 12)
    brush.box(`${PALETTE.silver}48`, x, 50, 7, 24);
}

/** Standing water, laid over the road while it rains. */
export function paintPuddles(brush: Brush): void {
  for (let made = 0; made < 4; made++) {
    const x = brush.between(20, brush.width - 20);
    const y = brush.between(16, brush.height - 16);
    const radius = brush.between(8, 17);
    brush.oval(`${PALETTE.cobalt}30`, x, y, radius, 6);
    brush.oval(`${PALETTE.cobalt}28`, x + 5, y + 4, radius - 3, 5);
    brush.box(`${PALETTE.cyan}48`, x - 5, y - 2, 7, 1);
    brush.box(`${PALETTE.pink}38`, x, y + 2, 8, 1);
  }
}
