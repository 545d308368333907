import { clamp, subtract, type Vector } from '../../../model/core/geometry';
import { TICKS_PER_SECOND } from '../../../model/core/time';
import type { GalagaEvent } from '../../../model/galaga/GalagaEvent';
import { withOpacity } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { positionAt } from '../../core/interpolate';
import { PALETTE } from '../../core/palette';
import { blinks, turnOf, type Moment, type MothershipView } from '../Moment';
import { mothershipSheet } from '../sheets';

const HIT_FLASH_TICKS = 4;
/** A hull is large, so it lights up less often than it is hit. Its outline answers every hit. */
const HULL_FLASH_GAP_TICKS = TICKS_PER_SECOND / 2;
const AURAS = { hive: PALETTE.magenta, dreadnought: PALETTE.cobalt, oracle: PALETTE.purple };
const EYE = { open: 0, half: 1, closed: 2, blinkTicks: 6, glancePx: 4 };

/** A mothership's hull and parts. */
export class MothershipPainter {
  private ticksSinceFlash = Infinity;

  advance(events: readonly GalagaEvent[]): void {
    const isDue = ++this.ticksSinceFlash >= HULL_FLASH_GAP_TICKS;
    if (isDue && events.some(({ type }) => type === 'mothershipHit')) this.ticksSinceFlash = 0;
  }

  draw(moment: Moment, mothership: MothershipView): void {
    const { context, world, blend, ticks, reducedMotion } = moment;
    const { kind, state, isFierce } = mothership;
    const isDying = state.name === 'dying';
    const centre = positionAt(mothership, blend);
    const x = centre.x + (isDying && !reducedMotion && blinks(ticks, 2) ? 1 : 0);
    const look = isDying || mothership.phase === 3 ? (`${kind}Wrecked` as const) : kind;
    const frame = kind === 'oracle' ? eyelidOf(mothership) : ticks / 8;

    drawGlow(context, isFierce ? PALETTE.red : AURAS[kind], x, centre.y, 58, 0.6);
    mothershipSheet.draw(context, look, x, centre.y, { frame, halo: outlineOf(mothership) });
    if (kind === 'oracle' && frame === EYE.open) {
      const glance = clamp((world.ship.x - x) / 16, -EYE.glancePx, EYE.glancePx);
      mothershipSheet.draw(context, 'iris', x + glance, centre.y + 1, {
        frame: state.name === 'attacking' ? 1 : 0,
      });
    }
    if (this.ticksSinceFlash < HIT_FLASH_TICKS && !reducedMotion) {
      withOpacity(context, 0.45, () =>
        mothershipSheet.draw(context, look, x, centre.y, { frame, tint: PALETTE.white }),
      );
    }
    for (const part of mothership.parts) drawPart(moment, part, aimOf(part, mothership, world.ship));
  }
}

function drawPart(
  { context, blend, ticks }: Moment,
  part: MothershipView['parts'][number],
  aim: Vector,
): void {
  const { x, y } = positionAt(part, blend);
  const frame = ticks / 14;
  if (part.isAlive) {
    mothershipSheet.draw(context, part.kind, x, y, {
      frame,
      degrees: part.kind === 'turret' ? turnOf(aim) : 0,
      tint: isJustHit(part) ? PALETTE.white : undefined,
    });
  } else if (part.kind !== 'shard') {
    mothershipSheet.draw(context, `${part.kind}Wrecked`, x, y, { frame });
  }
}

/** A turret follows the ship until it has taken aim. */
function aimOf(part: Vector, { attack }: MothershipView, ship: Vector): Vector {
  return attack?.lanes.find(({ from }) => from.x === part.x)?.heading ?? subtract(ship, part);
}

function eyelidOf({ state, stateTicks, isArmoured }: MothershipView): number {
  if (state.name === 'dying') return EYE.open;
  const isMoving = (state.name === 'signalling' || state.name === 'cruising') && stateTicks < EYE.blinkTicks;
  if (isMoving) return EYE.half;
  return isArmoured ? EYE.closed : EYE.open;
}

function outlineOf(mothership: MothershipView): string | undefined {
  if (isJustHit(mothership)) return PALETTE.white;
  return mothership.isFierce ? PALETTE.red : undefined;
}

function isJustHit({ ticksSinceHit }: { readonly ticksSinceHit: number | null }): boolean {
  return ticksSinceHit !== null && ticksSinceHit < HIT_FLASH_TICKS;
}
