// Red ground is about to be struck, and what glows green or red in flight hurts. Nothing of the players' looks like either.
import { add, directionTo, distance, lerp, scale, type Vector } from '../../../../model/core/geometry';
import type { ReadOnly } from '../../../../model/core/ReadOnly';
import { SCREAM, UNDEAD } from '../../../../model/zombie/escape/tuning';
import type { Attack } from '../../../../model/zombie/escape/undead/moves';
import type { Zone } from '../../../../model/zombie/escape/undead/Zone';
import { withOpacity } from '../../../core/canvas';
import { drawRing } from '../../../core/drawRing';
import { drawGlow } from '../../../core/glow';
import { PALETTE } from '../../../core/palette';
import { rect } from '../../../widgets/rects';
import { DANGER_WASH } from '../../painters/warnings';
import { flipped, placeOf, shows } from '../../places';
import { gearSheet, itemSheet } from '../../sheets';
import { drawRay, fill, fillOval } from '../../strokes';
import type { EscapeDrawContext } from '../EscapeDrawContext';
import { drawCarriage } from '../places/underground';

const RIM = { colour: PALETTE.red, sizePx: 2, stepPx: 3 };
const FAINT_WASH = `${PALETTE.red}20`;
const CARRIAGE_PX = 170;
const TRAIN_TICKS = 22;
/** A lane this thin is only the line that a missile will take. */
const AIM_LINE_PX = 3;

/** Hands that claw up through the ground, where a zombie is about to be. */
export function drawArrivals({ context, world: { arena }, visible }: EscapeDrawContext): void {
  for (const { kind, position, dueTick } of arena.spawner.arrivals) {
    const place = flipped(position);
    if (!shows(visible, place, 30)) continue;
    const ticksLeft = dueTick - arena.ticks;
    if (UNDEAD[kind].isBoss) {
      drawZone(context, { from: position, to: position, radiusPx: 30 }, 1 - ticksLeft / 120);
      itemSheet.draw(context, 'skull', place.x, place.y, { halo: PALETTE.red });
    } else {
      gearSheet.draw(context, 'claws', place.x, place.y + 6, { frame: Math.max(0, 2.9 - ticksLeft / 14) });
    }
  }
}

/** The ground that each signalled attack will cover, which fills as the moment nears. It lies under the crowd, and so hides none of it. */
export function drawMarkedGround({ context, world: { arena } }: EscapeDrawContext): void {
  for (const { attack } of arena.undead) {
    if (attack === null || attack.ticks >= attack.signalTicks) continue;
    for (const zone of attack.zones) washZone(context, zone, attack.ticks / attack.signalTicks);
  }
}

/** What must show of a signal over however thick a crowd. */
export function drawSignals({ context, world: { arena }, options }: EscapeDrawContext): void {
  for (const zombie of arena.undead) {
    const { attack } = zombie;
    if (attack === null) continue;
    const readiness = attack.ticks / attack.signalTicks;
    if (readiness >= 1) drawTrains(context, attack);
    else if (attack.move !== 'scream') for (const zone of attack.zones) outlineZone(context, zone, readiness);
    else
      drawRing(context, placeOf(zombie, options), lerp(SCREAM.radiusPx / 2, 10, readiness), {
        colour: PALETTE.pink,
        stepPx: 4,
      });
  }
}

/** Both layers at once, where nothing stands on it. */
export function drawZone(context: CanvasRenderingContext2D, zone: Zone, readiness: number): void {
  washZone(context, zone, readiness);
  outlineZone(context, zone, readiness);
}

function washZone(context: CanvasRenderingContext2D, zone: Zone, readiness: number): void {
  for (const share of [1, readiness]) fillZone(context, DANGER_WASH, zone, share);
}

function outlineZone(context: CanvasRenderingContext2D, zone: Zone, readiness: number): void {
  const [from, to, { radiusPx }] = [flipped(zone.from), flipped(zone.to), zone];
  const lengthPx = distance(from, to);
  const heading = directionTo(from, to);
  fillZone(context, FAINT_WASH, zone, readiness);
  if (lengthPx === 0) {
    drawRing(context, from, radiusPx, { ...RIM, stepPx: 1.5 });
  } else if (radiusPx < AIM_LINE_PX) {
    drawRay(context, from, heading, [16, lerp(lengthPx / 2, lengthPx, readiness)], { ...RIM, stepPx: 5 });
  } else {
    along(context, from, heading, () => {
      for (const side of [-radiusPx, radiusPx]) fill(context, RIM.colour, 0, side - 1, lengthPx, 2);
    });
  }
}

/** `share` is of its width. */
function fillZone(context: CanvasRenderingContext2D, colour: string, zone: Zone, share: number): void {
  const [from, to, halfPx] = [flipped(zone.from), flipped(zone.to), zone.radiusPx * share];
  const lengthPx = distance(from, to);
  if (lengthPx === 0) fillOval(context, colour, from, halfPx);
  else if (zone.radiusPx >= AIM_LINE_PX)
    along(context, from, directionTo(from, to), () =>
      fill(context, colour, 0, -halfPx, lengthPx, 2 * halfPx),
    );
}

/** The Conductor's ghost trains, which run down their tracks as the strike lands. */
function drawTrains(
  context: CanvasRenderingContext2D,
  { move, zones, ticks, signalTicks }: ReadOnly<Attack>,
): void {
  const age = (ticks - signalTicks) / TRAIN_TICKS;
  if ((move !== 'trains' && move !== 'crossing') || age >= 1) return;
  for (const { from, to, radiusPx } of zones) {
    along(context, flipped(from), flipped(directionTo(from, to)), () =>
      withOpacity(context, 0.85 * (1 - age * age), () => {
        for (let x = (age - 1) * 2 * CARRIAGE_PX; x < distance(from, to); x += CARRIAGE_PX)
          drawCarriage(context, rect(Math.round(x), -radiusPx, CARRIAGE_PX - 6, 2 * radiusPx));
      }),
    );
  }
}

/** Runs `paint` with its x axis along a heading. */
function along(context: CanvasRenderingContext2D, from: Vector, heading: Vector, paint: () => void): void {
  context.save();
  context.transform(heading.x, heading.y, -heading.y, heading.x, Math.round(from.x), Math.round(from.y));
  paint();
  context.restore();
}

export function drawMissiles({ context, world: { arena }, options }: EscapeDrawContext): void {
  for (const missile of arena.missiles) {
    const place = placeOf(missile, options);
    const { x, y } = place;
    const tail = add(place, scale(flipped(missile.heading), -3));
    drawGlow(context, missile.kind === 'spit' ? PALETTE.lime : PALETTE.red, tail.x, tail.y, 14, 0.8);
    if (missile.kind === 'spit')
      itemSheet.draw(context, 'spit', x, y, { frame: arena.ticks / 5, halo: PALETTE.white });
    else gearSheet.draw(context, 'cleaver', x, y, { degrees: 45 * (arena.ticks >> 2), halo: PALETTE.red });
  }
}
