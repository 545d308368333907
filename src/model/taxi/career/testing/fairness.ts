// Checks that the unit tests make on one seed, and the sweep on many.
import { Run } from '../../../core/Run';
import { playerOf, type PlayerName } from '../../../core/standIns/players';
import { taxiRulesWithCareer } from '../../testing/routes';
import { gapAcross, gapAlong } from '../Body';
import type { CareerWorld } from '../CareerWorld';
import { practiceOf } from '../practice';
import { CYCLE_TICKS } from '../road/Crossing';
import { CAB, SHAVE } from '../tuning';
import { night } from './drive';
import { hasWayThrough } from './wayThrough';

const LOOK_EVERY_TICKS = 20;
/** Further off, a merge before roadworks can shut the road for a moment. A boosting cab stops in 140. */
const SURE_PX = 200;

/** From kerb to kerb. */
export function linesEvery(px: number) {
  const count = Math.ceil((CAB.maxX - CAB.minX) / px);
  return Array.from({ length: count + 1 }, (_, step) => Math.min(CAB.maxX, CAB.minX + step * px));
}

/** How long a cab that holds one line flat out goes before it crashes, or is stuck on someone's bumper. */
export function ticksUntilHit(number: number, x: number, seed: number) {
  const world = night(number, {}, seed, [], 'easy');
  const { cab, traffic } = world.night;
  const isOnBumper = () =>
    traffic.obstacles.some((other) => gapAcross(cab, other) < 0 && gapAlong(cab, other) < 0.01);
  cab.x = x;
  while (world.stats.crashes === 0 && !isOnBumper()) {
    if (world.night.isOver) return Infinity;
    world.step({ x: Math.abs(x - cab.x) > cab.spec.steering ? Math.sign(x - cab.x) : 0, y: -1 });
  }
  return world.night.ticks;
}

/**
 * Drives a night on Hard. Gives the least room that anything had as it appeared, how often the road ahead of a cab at
 * speed was shut from kerb to kerb, and the longest that the cab was boxed in.
 */
export function watchTraffic(number: number, seed: number, player: PlayerName, ticks = Infinity) {
  const options = { difficulty: 'hard', seats: 1 } as const;
  const run = Run.start(taxiRulesWithCareer, {
    mode: 'career',
    seed,
    level: practiceOf(number),
    ranked: true,
    options,
  });
  const pilot = playerOf(player, taxiRulesWithCareer, run.setup);
  const { night: watched } = run.world as CareerWorld;
  const { cab, traffic } = watched;
  const known = new WeakSet<object>();
  const found = { nearestPx: Infinity, timesShut: 0, boxedInTicks: 0 };
  for (let boxedInTicks = 0; !watched.isOver && run.ticks < ticks; run.step(pilot.decide(run.world))) {
    for (const obstacle of traffic.obstacles.filter((each) => !known.has(each))) {
      known.add(obstacle);
      found.nearestPx = Math.min(
        found.nearestPx,
        Math.max(gapAcross(cab, obstacle), gapAlong(cab, obstacle)),
      );
    }
    if (run.ticks % LOOK_EVERY_TICKS !== 0) continue;
    boxedInTicks = hasWayThrough(watched, 'itsLine') ? 0 : boxedInTicks + LOOK_EVERY_TICKS;
    found.boxedInTicks = Math.max(found.boxedInTicks, boxedInTicks);
    if (boxedInTicks > 0 && cab.speed >= SHAVE.leastSpeed && !hasWayThrough(watched, 'anyLine', SURE_PX))
      found.timesShut++;
  }
  return found;
}

/** Nothing appears within three lengths of the cab, and a queue at the lights is the longest that it is held. */
export function isFair({ nearestPx, timesShut, boxedInTicks }: ReturnType<typeof watchTraffic>) {
  return nearestPx >= 3 * CAB.length && timesShut === 0 && boxedInTicks <= CYCLE_TICKS;
}
