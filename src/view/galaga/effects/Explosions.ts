import type { Vector } from '../../../model/core/geometry';
import { drawGlow } from '../../core/glow';
import { PALETTE } from '../../core/palette';
import { effectSheet } from '../sheets';

const KINDS = {
  burst: { light: PALETTE.orange, lightPx: 22, ticksPerFrame: 3 },
  burstBlue: { light: PALETTE.blue, lightPx: 22, ticksPerFrame: 3 },
  burstGreen: { light: PALETTE.green, lightPx: 22, ticksPerFrame: 3 },
  burstPink: { light: PALETTE.magenta, lightPx: 22, ticksPerFrame: 3 },
  blast: { light: PALETTE.orange, lightPx: 48, ticksPerFrame: 4 },
  shipBlast: { light: PALETTE.blue, lightPx: 48, ticksPerFrame: 5 },
} as const;

export type ExplosionKind = keyof typeof KINDS;

interface Explosion extends Vector {
  readonly kind: ExplosionKind;
  /** Below zero while it waits to start. */
  ageTicks: number;
}

/** Fireballs, each played once where it began. */
export class Explosions {
  private explosions: Explosion[] = [];

  add(kind: ExplosionKind, { x, y }: Vector, delayTicks = 0): void {
    this.explosions.push({ kind, x, y, ageTicks: -delayTicks });
  }

  advance(): void {
    for (const explosion of this.explosions) explosion.ageTicks++;
    this.explosions = this.explosions.filter((explosion) => progressOf(explosion) < 1);
  }

  draw(context: CanvasRenderingContext2D, reducedMotion: boolean): void {
    for (const explosion of this.explosions) {
      const { kind, x, y, ageTicks } = explosion;
      if (ageTicks < 0) continue;
      const { light, lightPx, ticksPerFrame } = KINDS[kind];
      if (!reducedMotion) drawGlow(context, light, x, y, lightPx, 1 - progressOf(explosion));
      effectSheet.draw(context, kind, x, y, {
        frame: ageTicks / ticksPerFrame,
        flip: Math.round(x) % 2 === 0,
      });
    }
  }
}

export function* explosionPictures(): Generator<ImageBitmap> {
  for (const kind of Object.keys(KINDS) as ExplosionKind[]) {
    for (let frame = 0; frame < effectSheet.frameCount(kind); frame++)
      for (const flip of [false, true]) yield effectSheet.picture(kind, { frame, flip });
  }
}

function progressOf({ kind, ageTicks }: Explosion): number {
  return ageTicks / (KINDS[kind].ticksPerFrame * effectSheet.frameCount(kind));
}
