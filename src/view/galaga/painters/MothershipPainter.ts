import { clamp, rotate, subtract, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { TICKS_PER_SECOND } from '../../../model/core/time';
import type { GalagaEvent } from '../../../model/galaga/GalagaEvent';
import type { GalagaWorld } from '../../../model/galaga/GalagaWorld';
import type { MothershipKind } from '../../../model/galaga/kinds';
import type { Mothership } from '../../../model/galaga/motherships/Mothership';
import { MOTHERSHIP } from '../../../model/galaga/tuning';
import { withOpacity } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { positionAt } from '../../core/interpolate';
import { PALETTE } from '../../core/palette';
import type { GalagaDrawContext } from '../GalagaDrawContext';
import { itemSheet, mothershipSheet } from '../sheets';
import { blinks, turnOf } from './animation';

const HIT_FLASH_TICKS = 4;
/** A hull is large, so it lights up less often than it is hit. Its outline answers every hit. */
const HULL_FLASH_GAP_TICKS = TICKS_PER_SECOND / 2;
const AURAS = { hive: PALETTE.magenta, dreadnought: PALETTE.cobalt, oracle: PALETTE.purple };
const DEATH_RAYS = { count: 9, lengthPx: 120, stepDegrees: 137, halfWidthPx: 6 };
/** From the edge to the core. */
const RAY_COLOURS = [`${PALETTE.orange}90`, PALETTE.gold, PALETTE.white];
const AURA_PX = 58;
const EYE = { open: 0, half: 1, closed: 2, blinkTicks: 6, glancePx: 4 };

/** A mothership's hull and parts. */
export class MothershipPainter {
  private ticksSinceFlash = Infinity;

  advance(events: readonly GalagaEvent[]): void {
    const isDue = ++this.ticksSinceFlash >= HULL_FLASH_GAP_TICKS;
    if (isDue && events.some(({ type }) => type === 'mothershipHit')) this.ticksSinceFlash = 0;
  }

  draw(drawContext: GalagaDrawContext, mothership: ReadOnly<Mothership>): void {
    const { context, world, blend, ticks, reducedMotion } = drawContext;
    const { kind, state, isFierce } = mothership;
    const isDying = state.name === 'dying';
    const centre = positionAt(mothership, blend);
    const x = centre.x + (isDying && !reducedMotion && blinks(ticks, 2) ? 1 : 0);
    const look = isDying || mothership.phase === 3 ? (`${kind}Wrecked` as const) : kind;
    const frame = kind === 'oracle' ? eyelidOf(mothership) : ticks / 8;

    drawGlow(context, isFierce ? PALETTE.red : AURAS[kind], x, centre.y, AURA_PX, 0.6);
    if (isDying) drawDeathRays(context, centre, mothership.stateTicks / MOTHERSHIP.dyingTicks);
    mothershipSheet.draw(context, look, x, centre.y, { frame, halo: outlineOf(mothership) });
    if (kind === 'oracle' && frame === EYE.open) {
      const glance = clamp((watchedBy(mothership, world).x - x) / 16, -EYE.glancePx, EYE.glancePx);
      mothershipSheet.draw(context, 'iris', x + glance, centre.y + 1, {
        frame: state.name === 'attacking' ? 1 : 0,
      });
    }
    if (this.ticksSinceFlash < HIT_FLASH_TICKS && !reducedMotion) {
      withOpacity(context, 0.45, () =>
        mothershipSheet.draw(context, look, x, centre.y, { frame, tint: PALETTE.white }),
      );
    }
    for (const part of mothership.parts)
      drawPart(drawContext, part, aimOf(part, mothership, watchedBy(mothership, world)));
  }
}

export function* mothershipPictures(): Generator<HTMLCanvasElement> {
  for (const kind of Object.keys(AURAS) as MothershipKind[]) {
    for (const look of [kind, `${kind}Wrecked`] as const) {
      for (let frame = 0; frame < mothershipSheet.frameCount(look); frame++) {
        yield mothershipSheet.picture(look, { frame, halo: PALETTE.white });
        yield mothershipSheet.picture(look, { frame, tint: PALETTE.white });
      }
    }
  }
  yield* mothershipSheet.everyTurnOf('turret');
  yield* itemSheet.everyTurnOf('shell');
}

/** Light breaks out of a dying hull, a shaft at a time. `progress` runs from 0 to 1. */
function drawDeathRays(context: CanvasRenderingContext2D, centre: Vector, progress: number): void {
  const { count, lengthPx, stepDegrees, halfWidthPx } = DEATH_RAYS;
  drawGlow(context, PALETTE.orange, centre.x, centre.y, AURA_PX, progress);
  for (let ray = 0; ray < count * progress; ray++) {
    const grown = Math.min(1, count * progress - ray);
    for (const [layer, colour] of RAY_COLOURS.entries()) {
      const size = grown * (1 - layer / (RAY_COLOURS.length + 1));
      context.fillStyle = colour;
      context.beginPath();
      for (const [x, y] of [
        [0, -halfWidthPx],
        [lengthPx, 0],
        [0, halfWidthPx],
      ] as const) {
        const corner = rotate({ x: x * size, y: y * size }, ray * stepDegrees + progress * 14);
        context.lineTo(centre.x + corner.x, centre.y + corner.y);
      }
      context.fill();
    }
  }
}

function drawPart(
  { context, blend, ticks }: GalagaDrawContext,
  part: ReadOnly<Mothership>['parts'][number],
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

/** The ship that it will attack next, which gives its player warning; otherwise the nearest. */
function watchedBy({ state, x }: ReadOnly<Mothership>, { ships, ship }: ReadOnly<GalagaWorld>): Vector {
  if (state.name === 'cruising') return state.target;
  const nearestFirst = ships.toSorted((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x));
  return nearestFirst.find(({ isVisible }) => isVisible) ?? ship;
}

/** A turret follows the ship until it has taken aim. */
function aimOf(part: Vector, { attack }: ReadOnly<Mothership>, ship: Vector): Vector {
  return attack?.lanes.find(({ from }) => from.x === part.x)?.heading ?? subtract(ship, part);
}

function eyelidOf({ state, stateTicks, isArmoured }: ReadOnly<Mothership>): number {
  if (state.name === 'dying') return EYE.open;
  const isMoving = (state.name === 'signalling' || state.name === 'cruising') && stateTicks < EYE.blinkTicks;
  if (isMoving) return EYE.half;
  return isArmoured ? EYE.closed : EYE.open;
}

function outlineOf(mothership: ReadOnly<Mothership>): string | undefined {
  if (isJustHit(mothership)) return PALETTE.white;
  return mothership.isFierce ? PALETTE.red : undefined;
}

function isJustHit({ ticksSinceHit }: { readonly ticksSinceHit: number | null }): boolean {
  return ticksSinceHit !== null && ticksSinceHit < HIT_FLASH_TICKS;
}
