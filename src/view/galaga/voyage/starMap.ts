import { distance, stepToward, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { FIELD } from '../../../model/galaga/tuning';
import type { SectorId } from '../../../model/galaga/voyage/sectors';
import { SECTOR_NAMES } from '../../../model/galaga/voyage/tuning';
import type { Voyage } from '../../../model/galaga/voyage/Voyage';
import { drawCentred, withOpacity } from '../../core/canvas';
import { drawRing } from '../../core/drawRing';
import { PALETTE } from '../../core/palette';
import { TINY_FONT } from '../../core/PixelFont';
import type { GalagaDrawContext } from '../GalagaDrawContext';
import { drawLifeboats } from '../hud/bottomStrip';
import { hullOf } from '../liveries';
import { fighterSheet } from '../sheets';
import { planetPicture, type Planet } from '../sky/planet';
import { GAS_GIANT, HOME_WORLD, MOON } from '../sky/regions';

const {
  ink,
  night,
  navy,
  violet,
  purple,
  plum,
  pine,
  lagoon,
  teal,
  maroon,
  crimson,
  orange,
  gold,
  cream,
  umber,
  brown,
  clay,
  tan,
  pink,
} = PALETTE;

/** Each sector's place on the map, and the little world that stands for it. */
const NODES: Record<SectorId, Vector & { readonly planet: Planet }> = {
  harbour: { x: 112, y: 168, planet: { ...HOME_WORLD, radius: 9 } },
  belt: {
    x: 70,
    y: 146,
    planet: { ...MOON, radius: 8, ground: [ink, umber, brown, clay, tan], markings: [ink, umber, brown] },
  },
  lane: { x: 154, y: 146, planet: { ...GAS_GIANT, radius: 7 } },
  veil: {
    x: 76,
    y: 113,
    planet: { ...MOON, radius: 9, ground: [ink, plum, violet, purple], markings: [night, plum], air: purple },
  },
  reef: {
    x: 148,
    y: 113,
    planet: { ...MOON, radius: 9, ground: [ink, pine, lagoon, teal], markings: [maroon, crimson, pink] },
  },
  corona: {
    x: 70,
    y: 80,
    planet: {
      ...MOON,
      radius: 10,
      ground: [crimson, orange, gold, cream],
      markings: [orange, gold],
      air: gold,
    },
  },
  maelstrom: {
    x: 154,
    y: 80,
    planet: { ...MOON, radius: 6, ground: [ink, ink], markings: [ink], ring: [cream, purple, violet, navy] },
  },
  nest: {
    x: 112,
    y: 60,
    planet: {
      ...MOON,
      radius: 11,
      ground: [ink, maroon, crimson, orange],
      markings: [umber, clay, gold],
      stretch: 9,
    },
  },
};
const SECTORS = Object.keys(NODES) as SectorId[];
const DOT_GAP_PX = 5;
const LABEL_GAP_PX = 16;

/** The eight sectors, the way that has been flown, and a line to the one under the cursor. */
export function drawStarMap(
  { context, world, ticks }: GalagaDrawContext,
  voyage: ReadOnly<Voyage>,
  chosen: SectorId | undefined,
): void {
  const { chart, route, sector: here, place } = voyage;
  for (const from of SECTORS) {
    for (const to of SECTORS.filter((other) => chart[other].depth === chart[from].depth + 1)) {
      const isChosen = from === here && to === chosen;
      const isFlown = route.includes(from) && route.includes(to);
      context.fillStyle = isChosen ? gold : isFlown ? PALETTE.cyan : PALETTE.slate;
      drawDots(context, NODES[from], NODES[to], isChosen ? ticks / 4 : 0, isChosen || isFlown ? 2 : 1);
    }
  }
  for (const sector of SECTORS) {
    const isPassedBy = chart[sector].depth <= place.depth && !route.includes(sector);
    withOpacity(context, isPassedBy ? 0.35 : 1, () =>
      drawNode(context, sector, sector === chosen ? gold : PALETTE.mist),
    );
  }
  if (chosen !== undefined)
    drawRing(context, NODES[chosen], 14 + Math.sin(ticks / 8), { colour: gold, stepPx: 3 });
  fighterSheet.draw(context, hullOf(world.ship), NODES[here].x, NODES[here].y - 2 + Math.sin(ticks / 12));
  if (voyage.departure.kind !== 'voyage') return;
  TINY_FONT.draw(context, 'LIFEBOATS', 190, 164, { align: 'centre', colour: PALETTE.silver });
  drawLifeboats(context, world.field.team.lifeboats, { x: 190, y: 176 });
}

function drawNode(context: CanvasRenderingContext2D, sector: SectorId, colour: string): void {
  const { x, y, planet } = NODES[sector];
  const isOnRight = x > FIELD.width / 2;
  drawCentred(context, planetPicture(planet), x, y);
  const style = { align: isOnRight ? 'left' : 'right', colour, outline: ink } as const;
  TINY_FONT.draw(
    context,
    SECTOR_NAMES[sector],
    x + (isOnRight ? LABEL_GAP_PX : -LABEL_GAP_PX),
    y - (x === FIELD.width / 2 ? Math.sign(113 - y) * 4 + 2 : 2),
    style,
  );
}

function drawDots(
  context: CanvasRenderingContext2D,
  from: Vector,
  to: Vector,
  marchPx: number,
  sizePx: number,
): void {
  for (let px = marchPx % DOT_GAP_PX; px < distance(from, to); px += DOT_GAP_PX) {
    const { x, y } = stepToward(from, to, px);
    context.fillRect(Math.round(x), Math.round(y), sizePx, sizePx);
  }
}
