import { distance, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { Sprite } from '../../../model/core/Sprite';
import type { ZombieKind } from '../../../model/zombie/kinds';
import { ZOMBIES, type ZombieSpec } from '../../../model/zombie/tuning';
import type { Walker } from '../../../model/zombie/zombies/Walker';
import type { Zombie } from '../../../model/zombie/zombies/Zombie';
import { bake, drawCentred } from '../../core/canvas';
import { keptUntilReset } from '../../core/graphicsReset';
import { PALETTE } from '../../core/palette';
import type { SpriteName } from '../../core/SpriteSheet';
import type { ArenaDrawContext } from '../ArenaDrawContext';
import { placeOf } from '../places';
import type { ZombieDrawContext } from '../ZombieDrawContext';
import { figureSheet } from '../sheets';
import { fill, fillOval } from '../strokes';
import { CrowdCanvas, stampOf, type Stamp } from './CrowdCanvas';

export type Figure = SpriteName<typeof figureSheet>;

export const FIGURES: Readonly<Record<ZombieKind, readonly [Figure, ...Figure[]]>> = {
  normal: ['normal', 'clerk', 'dancer'],
  strong: ['strong'],
  runner: ['runner'],
  spitter: ['spitter'],
  miniBoss: ['miniBoss'],
  bigBoss: ['bigBoss'],
  frail: ['frail', 'frailPale', 'frailDrowned', 'frail'],
};

const ATTACKING: Readonly<Partial<Record<ZombieKind, Figure>>> = {
  spitter: 'spitterAttacking',
  miniBoss: 'miniBossAttacking',
  bigBoss: 'bigBossAttacking',
};

const WALK_FRAMES = 4;
const PX_PER_WALK_FRAME = 6;
const SHADOW_ROOM_PX = 3;

/** Up to this many, drawing each is cheaper than handing over a whole screen of pixels. */
const CROWD_SIZE = 100;

/** Each figure's frames, facing left and then right. */
const stamps = keptUntilReset((): Partial<Record<Figure, Stamp[]>> => ({}));
let crowd: CrowdCanvas | undefined;

export function drawShadow(context: CanvasRenderingContext2D, feet: Vector, widthPx: number): void {
  fillOval(context, '#0b0a1a66', { x: feet.x + 1, y: feet.y - 1 }, widthPx * 0.42, widthPx > 30 ? 4 : 2);
}

function withShadow({ figure, frame, flip }: Pose): ImageBitmap {
  const body = figureSheet.picture(figure, { frame, flip });
  return bake({ width: body.width, height: body.height + 2 * SHADOW_ROOM_PX }, (context) => {
    drawShadow(context, { x: body.width / 2, y: body.height + SHADOW_ROOM_PX }, body.width);
    context.drawImage(body, 0, SHADOW_ROOM_PX);
  });
}

function stampFor(pose: Pose): Stamp {
  const walk = (stamps()[pose.figure] ??= []);
  return (walk[pose.frame + (pose.flip ? WALK_FRAMES : 0)] ??= stampOf(withShadow(pose)));
}

/** Under steady fire a boss would be a white shape all the time. */
export function hitTintOf({ isBoss }: ZombieSpec): string {
  return isBoss ? `${PALETTE.white}58` : PALETTE.white;
}

export function zombiePictures(kind: ZombieKind): Generator<ImageBitmap> {
  return figurePictures(FIGURES[kind].concat(ATTACKING[kind] ?? []), ZOMBIES[kind]);
}

export function* figurePictures(figures: readonly Figure[], spec: ZombieSpec): Generator<ImageBitmap> {
  for (const figure of figures) {
    for (const flip of [false, true]) {
      for (let frame = 0; frame < figureSheet.frameCount(figure); frame++)
        yield stampFor({ figure, frame, flip }).picture;
      yield* figureSheet.everyFrameOf(figure, { flip, tint: hitTintOf(spec) });
    }
  }
}

/** Its legs keep time with its speed, and out of step with its neighbours'. */
export function walkFrameOf({ id, pxPerTick }: ReadOnly<Walker>, ticks: number): number {
  return Math.floor((ticks * pxPerTick) / PX_PER_WALK_FRAME + id * 0.37) % WALK_FRAMES;
}

export function drawHealth(
  context: CanvasRenderingContext2D,
  { health, fullHealth, radiusPx }: ReadOnly<Walker>,
  { x, y }: Vector,
  figure: Figure,
  thickness: number,
): void {
  const top = Math.round(y - figureSheet.picture(figure).height / 2 - 4);
  fill(context, PALETTE.ink, x - radiusPx - 1, top - 1, 2 * radiusPx + 2, thickness + 2);
  fill(context, PALETTE.red, x - radiusPx, top, Math.ceil((2 * radiusPx * health) / fullHealth), thickness);
}

export interface Pose {
  readonly figure: Figure;
  readonly frame: number;
  readonly flip: boolean;
}

function poseOf(zombie: ReadOnly<Zombie>, { world }: ZombieDrawContext): Pose {
  const { kind, id, x, attack } = zombie;
  const { ticks } = world.arena;
  const attacking = attack && ATTACKING[kind];
  if (attack && attacking) {
    const strikeFrame = 1 + ((ticks >> 2) % (figureSheet.frameCount(attacking) - 1));
    return {
      figure: attacking,
      frame: attack.name === 'signalling' ? 0 : strikeFrame,
      flip: attack.aim.heading.x > 0,
    };
  }
  const figures = FIGURES[kind];
  const frame = walkFrameOf(zombie, ticks);
  return { figure: figures[id % figures.length] ?? figures[0], frame, flip: x < facedBy(zombie, world).x };
}

/** The nearer player who stands. */
function facedBy(zombie: Vector, { player, arena }: ZombieDrawContext['world']): Vector {
  const second = arena.players[1];
  if (!second?.isStanding) return player;
  return player.isStanding && distance(zombie, player) <= distance(zombie, second) ? player : second;
}

export function drawZombies(drawContext: ZombieDrawContext): void {
  drawCrowd(drawContext, drawContext.zombies, (zombie) => poseOf(zombie, drawContext));
}

export function drawCrowd<Body extends ReadOnly<Sprite>>(
  { context, visible, options }: ArenaDrawContext,
  zombies: readonly Body[],
  poseFor: (zombie: Body) => Pose,
): void {
  const canvas = zombies.length > CROWD_SIZE ? (crowd ??= new CrowdCanvas()) : undefined;
  for (const zombie of zombies) {
    const stamp = stampFor(poseFor(zombie));
    const { x, y } = placeOf(zombie, options);
    if (canvas === undefined) drawCentred(context, stamp.picture, x, y);
    else canvas.stamp(stamp, x - visible.x, y - visible.y);
  }
  canvas?.flush(context, visible);
}

/** What must show however dark it is: the flash of a hit, and the health of the big ones. */
export function drawWounds(drawContext: ZombieDrawContext): void {
  const { context, options } = drawContext;
  for (const zombie of drawContext.zombies) {
    const { flashTicks, health, fullHealth, kind } = zombie;
    const hasBar = ZOMBIES[kind].isBoss || (health < fullHealth && kind !== 'frail');
    if (flashTicks === 0 && !hasBar) continue;

    const { x, y } = placeOf(zombie, options);
    const { figure, frame, flip } = poseOf(zombie, drawContext);
    if (flashTicks > 0)
      figureSheet.draw(context, figure, x, y, { frame, flip, tint: hitTintOf(ZOMBIES[kind]) });
    if (hasBar) drawHealth(context, zombie, { x, y }, figure, ZOMBIES[kind].isBoss ? 2 : 1);
  }
}
