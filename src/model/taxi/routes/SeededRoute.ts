import { Random } from '../../core/Random';
import type { Scenery } from '../kinds';
import { GENERATOR, ROAD, TAXI } from '../tuning';
import type { Placement, Route } from './Route';
import type { Setting, Terms } from './RoutePlan';

type Range = readonly [number, number];

/** A road with no end, made from a seed as far as it is asked for. */
export class SeededRoute implements Route {
  readonly id: string | null;
  readonly scenery: Scenery;
  readonly goldSeconds: number;
  readonly terms: Terms;
  readonly taxi = TAXI.start;
  readonly driver = TAXI.start;
  private readonly random: Random;
  private readonly placements: Placement[] = [];
  private nextY: number = GENERATOR.firstPassengerY;

  constructor(
    setting: Setting,
    private readonly seed: number,
    private readonly gapPx: Range,
  ) {
    this.id = setting.id;
    this.scenery = setting.scenery;
    this.goldSeconds = setting.goldSeconds;
    this.terms = setting.terms ?? {};
    // Not the world's own seed, or the passengers would mirror the traffic.
    this.random = new Random(seed + 1);
  }

  placement(index: number): Placement | undefined {
    while (this.placements.length <= index) this.addFare();
    return this.placements[index];
  }

  rainsAt(frame: number): boolean {
    const { showerEveryFrames, showerFrames } = GENERATOR;
    const random = new Random(this.seed + 2 + Math.floor(frame / showerEveryFrames));
    const length = random.integer(...showerFrames);
    const sinceStart = (frame % showerEveryFrames) - random.integer(length, showerEveryFrames - length);
    return sinceStart >= 0 && sinceStart < length;
  }

  /** A passenger, and the powers that lead up to the next. */
  private addFare(): void {
    const { random, placements } = this;
    const { left, right } = ROAD.standsX;
    const x = random.pick([left, right]);
    const crosses = placements.length > 0 && random.chance(GENERATOR.crossingOdds);
    placements.push({
      kind: 'passenger',
      x,
      y: this.nextY,
      priority: random.pick(GENERATOR.priorities),
      endX: crosses ? left + right - x : x,
      yDistance: this.draw(GENERATOR.ridePx),
      hasUmbrella: random.chance(GENERATOR.umbrellaOdds),
    });

    this.nextY -= this.draw(this.gapPx);
    const before = (leadPx: Range): { x: number; y: number } => ({
      x: random.pick(ROAD.lanesX),
      y: this.nextY + this.draw(leadPx),
    });
    if (random.chance(GENERATOR.invincibilityOdds)) {
      placements.push({ kind: 'invincibility', ...before(GENERATOR.invincibilityLeadPx) });
    }
    if (random.chance(GENERATOR.coinOdds)) placements.push({ kind: 'coin', ...before(GENERATOR.coinLeadPx) });
  }

  /** In tens, so that fares come out whole. */
  private draw([min, max]: Range): number {
    return 10 * this.random.integer(min / 10, max / 10);
  }
}
