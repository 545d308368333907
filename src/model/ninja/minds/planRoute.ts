import { DIRECTIONS, type Direction } from '../map/Direction';
import { BEATS, type Forecast } from './Forecast';

/** A way to go on each beat, or null to stand still. */
export interface Route {
  readonly ways: readonly (Direction | null)[];
  /** In steps, to the next catch, with the risks on the way. */
  readonly cost: number;
}

export interface Weights {
  /** From 0, for one who does not mind being seen, to 1. */
  readonly caution: number;
  /** For each spot, what it costs to step on to it at any time. */
  readonly tolls: Float32Array;
  /** For each spot, the steps to a prize that the forecast does not hold. Infinite for none. */
  readonly otherPrizes: Float32Array;
}

/** Standing still is a little cheaper than pacing about. */
const FIDGET_COST = 0.05;
/** Waiting near the goal is a little cheaper than waiting far from it, or she would always mean to set out later. */
const EAGERNESS = 0.004;
/** The guess beyond the forecast goes by its last beats. */
const LAST_BEATS = 8;
const NO_WAY = 5000;

/** The cheapest route through a forecast. */
export function planRoute(forecast: Forecast, start: number, weights: Weights): Route {
  const plan = new Plan(forecast, weights);
  plan.workBackFrom(start);
  return plan.routeFrom(start);
}

/**
 * Each spot has two costs at each beat: of making a catch from there and, once one is made, of merely keeping out of
 * trouble. They are worked out from the forecast's last beat back to its first.
 */
class Plan {
  private readonly count: number;
  private readonly beyond: Float32Array;
  private readonly toCatch: Float32Array;
  private readonly toLieLow: Float32Array;

  constructor(
    private readonly forecast: Forecast,
    private readonly weights: Weights,
  ) {
    this.count = forecast.ground.cells.length;
    this.beyond = costsBeyond(forecast, weights);
    this.toCatch = new Float32Array((BEATS + 1) * this.count);
    this.toLieLow = new Float32Array((BEATS + 1) * this.count);
    this.toCatch.set(this.beyond, BEATS * this.count);
  }

  /** Only for the spots that she could be in by each beat. */
  workBackFrom(start: number): void {
    const { spots, counts } = this.forecast.ground.around(start, BEATS);
    for (let beat = BEATS; beat >= 1; beat--) {
      for (const spot of spots.slice(0, counts[beat])) this.addRisks(beat, spot);
      for (const spot of spots.slice(0, counts[beat - 1])) this.chooseSteps(beat, spot);
    }
  }

  routeFrom(start: number): Route {
    const ways: (Direction | null)[] = [];
    let costs = this.toCatch;
    for (let beat = 1, spot = start; beat <= BEATS; beat++) {
      const offset = beat * this.count;
      const nexts = DIRECTIONS.map((_, way) => this.forecast.ground.beside[4 * spot + way] ?? spot);
      const options = nexts.map((next) => (costs[offset + next] ?? 0) + this.costOfStep(offset, next));
      const least = Math.min(...options);
      const way = least < (costs[offset + spot] ?? 0) ? options.indexOf(least) : -1;
      ways.push(DIRECTIONS[way] ?? null);
      spot = nexts[way] ?? spot;
      if (this.isPrize(offset, spot)) costs = this.toLieLow;
    }
    return { ways, cost: this.toCatch[start] ?? NO_WAY };
  }

  private addRisks(beat: number, spot: number): void {
    const { forecast, toCatch, toLieLow } = this;
    const at = beat * this.count + spot;
    const risk = this.weights.caution * (forecast.watched[at] ?? 0) + (forecast.blocked[at] ?? 0);
    const lying = (toLieLow[at] ?? 0) + risk;
    const hunting = (toCatch[at] ?? 0) + risk + EAGERNESS * (this.beyond[spot] ?? 0);
    toLieLow[at] = lying;
    toCatch[at] = 1 + (this.isPrize(at - spot, spot) ? lying : hunting);
  }

  /** From a spot on the beat before. */
  private chooseSteps(beat: number, spot: number): void {
    const { toCatch, toLieLow, count } = this;
    const offset = beat * count;
    let catching = toCatch[offset + spot] ?? 0;
    let lying = toLieLow[offset + spot] ?? 0;
    for (let way = 0; way < 4; way++) {
      const next = this.forecast.ground.beside[4 * spot + way] ?? spot;
      const step = this.costOfStep(offset, next);
      catching = Math.min(catching, (toCatch[offset + next] ?? 0) + step);
      lying = Math.min(lying, (toLieLow[offset + next] ?? 0) + step);
    }
    toCatch[offset - count + spot] = catching;
    toLieLow[offset - count + spot] = lying;
  }

  private costOfStep(offset: number, spot: number): number {
    const { caution, tolls } = this.weights;
    return FIDGET_COST + caution * ((this.forecast.heard[offset + spot] ?? 0) + (tolls[spot] ?? 0));
  }

  private isPrize(offset: number, spot: number): boolean {
    return this.forecast.prizes[offset + spot] !== 0 || this.weights.otherPrizes[spot] === 0;
  }
}

/** A guess at the cost from each spot once the forecast has run out: the walk, and more where it was mostly watched. */
function costsBeyond(
  { ground, watched, prizes }: Forecast,
  { caution, tolls, otherPrizes }: Weights,
): Float32Array {
  const count = ground.cells.length;
  const costs = otherPrizes.map((steps, spot) =>
    prizes[BEATS * count + spot] === 0 ? Math.min(steps, NO_WAY) : 0,
  );
  const entry = tolls.map((toll, spot) => {
    let sum = 0;
    for (let beat = BEATS - LAST_BEATS + 1; beat <= BEATS; beat++) sum += watched[beat * count + spot] ?? 0;
    return 1 + caution * (toll + sum / LAST_BEATS / 2);
  });
  const pending = ground.cells.map((_, spot) => spot).filter((spot) => costs[spot] !== NO_WAY);
  for (const spot of pending) {
    const onward = Math.fround((costs[spot] ?? 0) + (entry[spot] ?? 0));
    for (let way = 0; way < 4; way++) {
      const next = ground.beside[4 * spot + way] ?? spot;
      if (onward >= (costs[next] ?? 0)) continue;
      costs[next] = onward;
      pending.push(next);
    }
  }
  return costs;
}
