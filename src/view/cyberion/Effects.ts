import type { CyberionEvent } from '../../model/cyberion/CyberionEvent';
import { Particles, type Burst } from '../core/Particles';
import { ScreenShake } from '../core/ScreenShake';
import { COLOURS } from './colours';
import { HERO_HOME } from './layout';
import type { Seen } from './Seen';
import { feetOf, heroPose } from './staging';

const GLASS = [COLOURS.white, COLOURS.glass, COLOURS.slate];
const GOLD = [COLOURS.white, COLOURS.gold, COLOURS.brass];

const SPLINTERS: Burst = { count: 10, colours: GLASS, pixelsPerTick: 1.6, lifeTicks: 30, gravity: 0.08 };
const SHATTER: Burst = { ...SPLINTERS, count: 60, pixelsPerTick: 2.2, lifeTicks: 50, sizePixels: 3 };
const MENDING: Burst = {
  count: 30,
  colours: GLASS,
  pixelsPerTick: 0.9,
  lifeTicks: 70,
  drag: 0.06,
  gravity: -0.02,
};
const SPARKLE: Burst = {
  count: 16,
  colours: GOLD,
  pixelsPerTick: 1.2,
  lifeTicks: 36,
  drag: 0.07,
  sizePixels: 2,
};
const UNDOING: Burst = {
  ...MENDING,
  count: 70,
  colours: [COLOURS.paper, COLOURS.mist, COLOURS.line],
  pixelsPerTick: 1.8,
  sizePixels: 3,
};

const AT_HERO: Partial<Record<CyberionEvent['type'], Burst>> = {
  rested: MENDING,
  loaded: MENDING,
  saved: SPARKLE,
  ate: SPARKLE,
  pickedUp: SPARKLE,
  traded: { ...SPARKLE, count: 40, pixelsPerTick: 2 },
  endingReached: { ...SPARKLE, count: 90, pixelsPerTick: 3, lifeTicks: 110, drag: 0.04 },
  heroFell: SHATTER,
};

const CHEST_HEIGHT = 12;

/** Sparks, splinters and the jolt of a blow. */
export class Effects {
  readonly shake = new ScreenShake();
  readonly particles = new Particles();
  private enemyFeet = HERO_HOME;

  advance(world: Seen, events: readonly CyberionEvent[]): void {
    this.shake.advance();
    this.particles.advance();
    const { feet } = heroPose(world, 0);
    const chest = { x: feet.x, y: feet.y - CHEST_HEIGHT };
    if (world.phase.name === 'fighting') {
      const { enemy, stage, stageTicks, heroLoss } = world.phase.fight;
      this.enemyFeet = feetOf(enemy, world);
      if (stage === 'recoil' && stageTicks === 0 && heroLoss > 0) this.particles.emit(SPLINTERS, chest);
    }
    for (const { type } of events) {
      const burst = AT_HERO[type];
      if (burst !== undefined) this.particles.emit(burst, chest);
      if (type === 'creatureFell')
        this.particles.emit(UNDOING, { ...this.enemyFeet, y: this.enemyFeet.y - CHEST_HEIGHT });
      if (type === 'clashed') this.shake.kick(5);
    }
  }
}
