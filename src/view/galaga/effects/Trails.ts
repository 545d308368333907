import { add, scale, type Vector } from '../../../model/core/geometry';
import type { ReadOnly } from '../../../model/core/ReadOnly';
import type { GalagaWorld } from '../../../model/galaga/GalagaWorld';
import type { Mothership } from '../../../model/galaga/motherships/Mothership';
import { MOTHERSHIPS } from '../../../model/galaga/motherships/tuning';
import { FIELD } from '../../../model/galaga/tuning';
import { cosmeticRandom, oneOf } from '../../core/noise';
import { PALETTE } from '../../core/palette';
import { Particles } from '../../core/Particles';
import { colourOfShot } from '../painters/shots';
import { isWarping } from '../sky/Sky';
import { CHIPS, DOWN_DEGREES, firework, SMOKE, wake } from './bursts';
import type { Effects } from './Effects';

const FIGHTER_WAKE = wake(PALETTE.purple);
const WARP_WAKE = { ...wake(PALETTE.cyan, 12), count: 2, pixelsPerTick: 3, spreadDegrees: 24, sizePixels: 2 };
const FIREWORKS = [PALETTE.gold, PALETTE.cyan, PALETTE.pink, PALETTE.lime].map(firework);
const TICKS_BETWEEN = { smoke: 5, fireballs: 7, fireworks: 11 };

/** The effects that come from how things stand rather than from events: wakes, a burning hull and fireworks. */
export class Trails {
  private readonly particles = new Particles();
  private readonly random = cosmeticRandom();
  private bullets: readonly Vector[] = [];

  constructor(private readonly effects: Effects) {}

  advance(world: ReadOnly<GalagaWorld>, ticks: number): void {
    const { field, banner } = world;
    const { particles } = this;
    particles.advance();
    if (isWarping(world))
      for (const { x, y } of world.ships.flatMap((ship) => (ship.isSteerable ? ship.hulls : [])))
        particles.emit(WARP_WAKE, { x, y: y + 9 }, DOWN_DEGREES);
    if (world.ending === 'timeUp' || (banner?.name === 'results' && banner.perfect)) this.celebrate(ticks);
    for (const fighter of field.fighters) {
      if (fighter.isAttacking) particles.emit(FIGHTER_WAKE, add(fighter, scale(fighter.heading, -6)));
    }
    for (const bullet of field.bullets) particles.emit(wake(colourOfShot(bullet, world), 8), bullet);
    for (const rocket of [...field.bombs, ...field.enemyShots.filter(({ kind }) => kind === 'missile')]) {
      particles.emit(SMOKE, add(rocket, scale(rocket.heading, -5)));
    }
    this.sparkWhereSpent(field.bullets);
    if (field.mothership !== null) this.burn(field.mothership, ticks);
  }

  draw(context: CanvasRenderingContext2D): void {
    this.particles.draw(context);
  }

  /** A bullet that has gone without reaching the top has struck something, at that very spot. */
  private sparkWhereSpent(bullets: readonly Vector[]): void {
    for (const bullet of this.bullets) {
      if (bullet.y > 0 && !bullets.includes(bullet)) this.effects.particles.emit(CHIPS, bullet, DOWN_DEGREES);
    }
    this.bullets = [...bullets];
  }

  private celebrate(ticks: number): void {
    const { effects, random } = this;
    if (ticks % TICKS_BETWEEN.fireworks !== 0) return;
    const burst = oneOf(FIREWORKS, random());
    effects.particles.emit(burst, { x: FIELD.width * (0.1 + 0.8 * random()), y: 36 + 70 * random() });
  }

  private burn(mothership: ReadOnly<Mothership>, ticks: number): void {
    const { effects, random } = this;
    if (ticks % TICKS_BETWEEN.smoke === 0) {
      for (const part of mothership.parts)
        if (!part.isAlive && !part.growsBack) effects.particles.emit(SMOKE, part);
    }
    if (mothership.state.name === 'dying' && ticks % TICKS_BETWEEN.fireballs === 0) {
      const { width, height } = MOTHERSHIPS[mothership.kind].hull;
      const spot = add(mothership, { x: (random() - 0.5) * width, y: (random() - 0.5) * height });
      effects.explosions.add('burst', spot);
      effects.particles.emit(CHIPS, spot, random() * 360);
      effects.shake.kick(1.5);
    }
  }
}
