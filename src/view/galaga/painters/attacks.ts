import { add, rotate, scale, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { MothershipKind } from '../../../model/galaga/kinds';
import type { Lane } from '../../../model/galaga/motherships/Attack';
import type { Mothership } from '../../../model/galaga/motherships/Mothership';
import { FIELD, SHIP } from '../../../model/galaga/tuning';
import { withOpacity } from '../../core/canvas';
import { drawRing } from '../../core/drawRing';
import { drawGlow } from '../../core/glow';
import { PALETTE } from '../../core/palette';
import type { GalagaDrawContext } from '../GalagaDrawContext';
import { CRYSTAL_LASER, drawLaser, HOT_LASER } from '../laser';
import { itemSheet } from '../sheets';

/** A lane this wide is shown as a band, with a sign; a narrower one as a dotted line. */
const BAND_PX = 8;
const DASH_PX = 2;
const DASH_GAP_PX = 7;
const CHARGE_RING_PX = 22;
const SIGN_Y = SHIP.y - 26;
const CRYSTAL_BEAMERS: readonly MothershipKind[] = ['oracle', 'angler', 'serpent', 'queen'];

/** Shows where a signalled attack will fall, more strongly as it nears. */
export function drawWarnings(
  drawContext: GalagaDrawContext,
  { attack, warnings, stateTicks, signalTicks }: ReadOnly<Mothership>,
): void {
  if (attack === null) return;
  const { context } = drawContext;
  const charge = stateTicks / signalTicks;
  for (const lane of warnings) {
    if (lane.widthPx >= BAND_PX) drawBand(drawContext, lane, charge);
    else withOpacity(context, 0.5 + charge, () => drawDashes(drawContext, lane));
  }
}

/** Light gathers where the shots will come from; then any lasers burn. */
export function drawFire(
  { context, ticks, reducedMotion }: GalagaDrawContext,
  mothership: ReadOnly<Mothership>,
): void {
  const { attack, warnings, lasers, stateTicks, kind } = mothership;
  if (attack === null) return;
  const charge = stateTicks / mothership.signalTicks;
  for (const from of new Map(warnings.map((lane) => [lane.from.x, lane.from])).values()) {
    drawGlow(context, PALETTE.orange, from.x, from.y, 14, charge);
    drawRing(context, from, CHARGE_RING_PX * (1 - ((charge * 2) % 1)), { colour: PALETTE.cream });
  }
  for (const lane of lasers) {
    drawBurningLane(
      context,
      lane,
      CRYSTAL_BEAMERS.includes(kind) ? CRYSTAL_LASER : HOT_LASER,
      reducedMotion ? 0 : ticks,
    );
  }
}

export function drawBurningLane(
  context: CanvasRenderingContext2D,
  lane: Lane,
  colours: readonly string[],
  ticks: number,
): void {
  drawLaser(
    context,
    { from: lane.from, to: pointAtHeight(lane, FIELD.height), width: levelWidthOf(lane) },
    colours,
    ticks,
  );
}

/** `charge` runs from 0 to 1 as the attack nears. */
export function drawBand(drawContext: GalagaDrawContext, lane: Lane, charge: number): void {
  const { context, ticks } = drawContext;
  const width = levelWidthOf(lane);
  context.fillStyle = PALETTE.red;
  withOpacity(context, 0.14 + 0.24 * charge, () => {
    for (let y = Math.round(lane.from.y); y < FIELD.height; y += 2) {
      context.fillRect(Math.round(pointAtHeight(lane, y).x - width / 2), y, Math.round(width), 2);
    }
  });
  for (const side of [-90, 90]) {
    drawDashes(drawContext, {
      ...lane,
      from: add(lane.from, scale(rotate(lane.heading, side), lane.widthPx / 2)),
    });
  }
  itemSheet.draw(context, 'danger', pointAtHeight(lane, SIGN_Y).x, SIGN_Y + Math.sin(ticks / 4) * 1.5);
}

/** Dashes that march the way that the attack will go. */
function drawDashes({ context, ticks }: GalagaDrawContext, { from, heading }: Lane): void {
  context.fillStyle = PALETTE.orange;
  for (let along = ticks % DASH_GAP_PX; along < FIELD.height; along += DASH_GAP_PX) {
    const x = Math.round(from.x + heading.x * along);
    const y = Math.round(from.y + heading.y * along);
    if (y >= FIELD.height) return;
    context.fillRect(x, y, 1, DASH_PX);
  }
}

function pointAtHeight({ from, heading }: Lane, y: number): Vector {
  return { x: from.x + ((y - from.y) * heading.x) / heading.y, y };
}

/** A slanting lane is wider from left to right than it is across. */
function levelWidthOf({ widthPx, heading }: Lane): number {
  return widthPx / heading.y;
}
