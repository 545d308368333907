import { add, clamp, lerp, rotate, subtract, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { TICKS_PER_SECOND } from '../../../model/core/time';
import type { GalagaEvent } from '../../../model/galaga/GalagaEvent';
import type { GalagaWorld } from '../../../model/galaga/GalagaWorld';
import type { MothershipKind, PartKind } from '../../../model/galaga/kinds';
import type { Mothership } from '../../../model/galaga/motherships/Mothership';
import type { Part } from '../../../model/galaga/motherships/Part';
import { FIREBIRD, MOTHERSHIP } from '../../../model/galaga/motherships/tuning';
import { withOpacity } from '../../core/canvas';
import { drawGlow } from '../../core/glow';
import { positionAt } from '../../core/interpolate';
import { PALETTE } from '../../core/palette';
import type { SpriteName } from '../../core/SpriteSheet';
import type { GalagaDrawContext } from '../GalagaDrawContext';
import { itemSheet, mothershipSheet } from '../sheets';
import { blinks, turnOf } from './animation';

const HIT_FLASH_TICKS = 4;
/** A hull is large, so it lights up less often than it is hit. Its outline answers every hit. */
const HULL_FLASH_GAP_TICKS = TICKS_PER_SECOND / 2;
const AURAS: Record<MothershipKind, string> = {
  hive: PALETTE.magenta,
  dreadnought: PALETTE.cobalt,
  oracle: PALETTE.purple,
  crusher: PALETTE.clay,
  angler: PALETTE.lagoon,
  firebird: PALETTE.orange,
  serpent: PALETTE.teal,
  queen: PALETTE.gold,
};
/** Parts that hang from the hull by a limb: where it starts, from the centre toward the part's side, and its look. */
const LIMBS: Partial<
  Record<PartKind, { readonly root: Vector; readonly colour: string; readonly sizePx: number }>
> = {
  claw: { root: { x: 22, y: 6 }, colour: PALETTE.silver, sizePx: 5 },
  lure: { root: { x: 0, y: -12 }, colour: PALETTE.teal, sizePx: 2 },
};
const LIMB_LINKS = 9;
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
    const look = lookOf(mothership);
    const frame = kind === 'oracle' ? eyelidOf(mothership) : ticks / 8;

    drawGlow(context, isFierce ? PALETTE.red : AURAS[kind], x, centre.y, AURA_PX, 0.6);
    if (isDying) drawDeathRays(context, centre, mothership.stateTicks / MOTHERSHIP.dyingTicks);
    // A serpent's head lies over its neck, and a firebird's body over its wings.
    const arePartsBehind = kind === 'serpent' || kind === 'firebird';
    if (arePartsBehind) drawParts(drawContext, mothership);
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
    if (!arePartsBehind) drawParts(drawContext, mothership);
  }
}

/** A mothership as it arrives, for a poster. */
export function poseMothership(
  context: CanvasRenderingContext2D,
  kind: MothershipKind,
  { x, y }: Vector,
): void {
  drawGlow(context, AURAS[kind], x, y, AURA_PX, 0.6);
  if (kind === 'firebird')
    for (const offset of FIREBIRD.wingOffsets)
      mothershipSheet.draw(context, 'wing', x + offset.x, y + offset.y, { flip: offset.x > 0 });
  mothershipSheet.draw(context, kind, x, y);
  if (kind === 'oracle') mothershipSheet.draw(context, 'iris', x, y + 1);
}

export function* mothershipPictures(kinds: readonly MothershipKind[]): Generator<ImageBitmap> {
  for (const kind of kinds) {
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

function lookOf({ kind, phase, state }: ReadOnly<Mothership>): SpriteName<typeof mothershipSheet> {
  if (state.name === 'dying' || phase === 3) return `${kind}Wrecked`;
  return kind === 'queen' && phase === 2 ? 'queenRisen' : kind;
}

function drawParts(drawContext: GalagaDrawContext, mothership: ReadOnly<Mothership>): void {
  const watched = watchedBy(mothership, drawContext.world);
  for (const part of mothership.parts.toReversed()) {
    drawLimb(drawContext, part, positionAt(mothership, drawContext.blend));
    drawPart(drawContext, part, aimOf(part, mothership, watched));
  }
}

/** A string of links, bowed outward. */
function drawLimb({ context, blend }: GalagaDrawContext, part: ReadOnly<Part>, centre: Vector): void {
  const limb = LIMBS[part.kind];
  if (limb === undefined) return;
  const { root, colour, sizePx } = limb;
  const tip = positionAt(part, blend);
  const from = add(centre, { x: Math.sign(part.offset.x) * root.x, y: root.y });
  const links = LIMB_LINKS * (sizePx < 3 ? 4 : 1);
  for (const [ink, size] of [
    [PALETTE.ink, sizePx + 2],
    [colour, sizePx],
  ] as const) {
    context.fillStyle = ink;
    for (let link = 0; link < links; link++) {
      const share = link / links;
      const x = lerp(from.x, tip.x, Math.sqrt(share));
      context.fillRect(
        Math.round(x - size / 2),
        Math.round(lerp(from.y, tip.y - 6, share * share) - size / 2),
        size,
        size,
      );
    }
  }
}

function drawPart({ context, blend, ticks }: GalagaDrawContext, part: ReadOnly<Part>, aim: Vector): void {
  const { x, y } = positionAt(part, blend);
  const frame = ticks / 14;
  const flip = (part.kind === 'claw' || part.kind === 'wing') && part.offset.x > 0;
  if (part.kind === 'lure' && part.isAlive) drawGlow(context, PALETTE.lime, x, y, 30);
  if (part.isAlive) {
    mothershipSheet.draw(context, part.kind, x, y, {
      flip,
      frame,
      degrees: part.kind === 'turret' ? turnOf(aim) : 0,
      tint: isJustHit(part) ? PALETTE.white : undefined,
    });
  } else if (part.kind !== 'shard') {
    mothershipSheet.draw(context, `${part.kind}Wrecked`, x, y, { frame, flip });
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
