import { add, rotate, scale, type Vector } from '../../../model/core/geometry';
import { SEATS, type Seat } from '../../../model/core/seats';
import type { BulletKind } from '../../../model/zombie/kinds';
import { degreesOf } from '../../core/interpolate';
import { cosmeticRandom } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import type { ScreenShake } from '../../core/ScreenShake';
import type { Flare } from '../scenery/lighting';
import { itemSheet } from '../sheets';
import { fill } from '../strokes';

/** How each gun kicks. */
const FEEL: Readonly<
  Record<BulletKind, { recoilPx: number; shakePx: number; light: string; lightPx: number }>
> = {
  pistol: { recoilPx: 4, shakePx: 0, light: PALETTE.gold, lightPx: 64 },
  machineGun: { recoilPx: 2.5, shakePx: 0, light: PALETTE.gold, lightPx: 54 },
  sniper: { recoilPx: 8, shakePx: 3, light: PALETTE.cream, lightPx: 96 },
  laser: { recoilPx: 1, shakePx: 0, light: PALETTE.cyan, lightPx: 64 },
  minigun: { recoilPx: 2, shakePx: 0.9, light: PALETTE.orange, lightPx: 76 },
  turret: { recoilPx: 0, shakePx: 0, light: PALETTE.teal, lightPx: 36 },
};

const FLASH_TICKS = 4;
/** Longer than the gap between a fast gun's shots, so that its light glows and does not strobe. */
const LIGHT_TICKS = 14;
const CASING_TICKS = 20;
/** Only the latest lie on the ground, or a gun held still would pave it with brass. */
export const MOST_CASINGS = 70;

interface Shot {
  readonly seat: Seat;
  readonly kind: BulletKind;
  readonly muzzle: Vector;
  readonly heading: Vector;
  /** Where its casing will come to rest; a laser has none. */
  readonly casingFall: Vector | null;
  ageTicks: number;
}

/** What a shot looks like at the gun's end: the kick, the flash, its light, and a casing that lies where it falls. */
export class Gunfire {
  /** By seat. */
  readonly recoilsPx: [number, number] = [0, 0];
  /** At rest, oldest first. */
  readonly casings: Vector[] = [];
  private shots: Shot[] = [];
  private readonly random = cosmeticRandom(1);

  constructor(private readonly shake: ScreenShake) {}

  get flares(): Flare[] {
    const latest = new Map(this.shots.map((shot) => [shot.kind + shot.seat, shot]));
    return [...latest.values()].map(({ kind, muzzle, ageTicks }) => ({
      ...muzzle,
      colour: FEEL[kind].light,
      radius: FEEL[kind].lightPx,
      strength: 1 - (ageTicks / LIGHT_TICKS) ** 2,
    }));
  }

  add(seat: Seat, kind: BulletKind, muzzle: Vector, heading: Vector): void {
    const bounce = rotate({ x: 26 * this.random() * this.random(), y: 0 }, 360 * this.random());
    const fall = { x: -heading.x * 14 + bounce.x, y: 14 + 0.6 * bounce.y };
    this.shots.push({ seat, kind, muzzle, heading, casingFall: kind === 'laser' ? null : fall, ageTicks: 0 });
    this.recoilsPx[seat] = Math.max(this.recoilsPx[seat], FEEL[kind].recoilPx);
    this.shake.kick(FEEL[kind].shakePx);
  }

  advance(): void {
    for (const seat of SEATS) this.recoilsPx[seat] *= 0.78;
    for (const shot of this.shots) {
      const casing = ++shot.ageTicks === CASING_TICKS ? casingOf(shot) : null;
      if (casing) this.casings.push(casing);
    }
    this.casings.splice(0, this.casings.length - MOST_CASINGS);
    this.shots = this.shots.filter(({ ageTicks }) => ageTicks < CASING_TICKS);
  }

  drawCasings(context: CanvasRenderingContext2D): void {
    for (const [index, { x, y }] of this.casings.entries()) {
      const isUpright = (x + y) % 3 === 0;
      const isOld = index < this.casings.length - MOST_CASINGS / 2;
      fill(context, isOld ? '#a8683f90' : '#dba36ec0', x, y, isUpright ? 1 : 2, isUpright ? 2 : 1);
    }
  }

  draw(context: CanvasRenderingContext2D): void {
    for (const shot of this.shots) {
      const { kind, muzzle, heading, ageTicks } = shot;
      const casing = casingOf(shot);
      const tumble = (ageTicks >> 1) % 2;
      if (casing) fill(context, PALETTE.gold, casing.x, casing.y, 1 + tumble, 2 - tumble);
      if (ageTicks >= FLASH_TICKS) continue;
      const { x, y } = add(muzzle, scale(heading, 4));
      itemSheet.draw(context, kind === 'laser' ? 'laserFlash' : 'flash', x, y, {
        frame: ageTicks / 2,
        degrees: degreesOf(heading),
      });
    }
  }
}

function casingOf({ muzzle, heading, casingFall, ageTicks }: Shot): Vector | null {
  if (casingFall === null) return null;
  const time = ageTicks / CASING_TICKS;
  const { x, y } = add(add(muzzle, scale(heading, -12)), scale(casingFall, time));
  return { x: Math.round(x), y: Math.round(y - 48 * time * (1 - time)) };
}
