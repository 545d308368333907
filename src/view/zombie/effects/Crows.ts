import type { Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import { secondsToTicks } from '../../../model/core/time';
import { NIGHT } from '../../../model/zombie/tuning';
import type { ZombieEvent } from '../../../model/zombie/ZombieEvent';
import type { ZombieWorld } from '../../../model/zombie/ZombieWorld';
import { Flock } from '../../core/Flock';
import { cosmeticRandom } from '../../core/noise';
import { MODE_LOOKS } from '../modeLooks';
import { flipped } from '../places';
import { propSheet } from '../sheets';

const MOST_CROWS = 9;
const CALL_EVERY_TICKS = 50;
const STARTLES_PX = { footstep: 26, shot: 70, hit: 44, grenade: 150 };
/** Where they are as a run begins. */
const GATHERINGS: readonly Vector[] = [
  { x: -130, y: 40 },
  { x: -10, y: -84 },
  { x: 70, y: 56 },
];

/** They keep the street company until nightfall: each death draws them, and each shot drives them off. */
export class Crows {
  private readonly flock = new Flock({ sheet: propSheet, pecking: 'crowPecking', flying: 'crowFlying' });
  private readonly random = cosmeticRandom(4);
  private carrion: Vector | undefined;

  advance({ arena }: ReadOnly<ZombieWorld>, events: readonly ZombieEvent[]): void {
    const { flock } = this;
    if (!MODE_LOOKS[arena.mode.id].hasCrows) return;
    if (arena.ticks === 1) for (const place of GATHERINGS) this.gather(place);
    flock.advance();

    for (const walker of [...arena.players, ...arena.zombies])
      flock.startle(flipped(walker), STARTLES_PX.footstep);
    for (const event of events) {
      if (event.type === 'shotFired') flock.startle(flipped(event.position), STARTLES_PX.shot);
      if (event.type === 'zombieHit') flock.startle(flipped(event.position), STARTLES_PX.hit);
      if (event.type === 'grenadeBurst') flock.startle(flipped(event.position), STARTLES_PX.grenade);
      if (event.type === 'zombieKilled') this.carrion = flipped(event.position);
    }

    const isDay = arena.ticks < secondsToTicks(NIGHT.fromSeconds);
    if (!isDay || arena.ticks % CALL_EVERY_TICKS !== 0 || flock.size >= MOST_CROWS) return;
    if (this.carrion !== undefined) flock.call(this.near(this.carrion));
  }

  draw(context: CanvasRenderingContext2D): void {
    this.flock.draw(context);
  }

  private gather(place: Vector): void {
    for (let crow = 0; crow < MOST_CROWS / GATHERINGS.length; crow++) this.flock.settle(this.near(place));
  }

  private near({ x, y }: Vector): Vector {
    return { x: x + 50 * (this.random() - 0.5), y: y + 34 * (this.random() - 0.5) };
  }
}
