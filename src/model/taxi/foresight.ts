// How the autopilot looks ahead.
import { clamp, type Vector } from '../core/geometry';
import type { TaxiInput } from './TaxiInput';
import type { TaxiWorld } from './TaxiWorld';
import { CAR_RADIUS_PX, FRAMES_PER_TICK, PERSON, TAXI, TRAFFIC } from './tuning';

const HORIZON_TICKS = 70;
const STRIDE_TICKS = 2;
const BERTH_PX = 3;

interface Hazard extends Vector {
  readonly radius: number;
  readonly pxPerFrame: number;
}

export function inputToward(from: Vector, goal: Vector, isOnFoot: boolean): TaxiInput {
  const toward = (gap: number, pxPerFrame: number): number =>
    Math.abs(gap) < pxPerFrame * FRAMES_PER_TICK ? 0 : Math.sign(gap);
  return {
    x: toward(goal.x - from.x, TAXI.sidewaysPxPerFrame),
    y: toward(goal.y - from.y, isOnFoot ? PERSON.pxPerFrame : TAXI.forwardPxPerFrame),
  };
}

/** How long the player could head for `goal` before being hit; Infinity if that is beyond the horizon. */
export function ticksUntilHit(world: TaxiWorld, goal: Vector): number {
  const { player, driver, powers } = world.street;
  const safeFrames = Math.max(player.safety.framesLeft, powers.invincibility.framesLeft);
  const stride = STRIDE_TICKS * FRAMES_PER_TICK;
  const isOnFoot = player === driver;
  const goalX = isOnFoot ? goal.x : clamp(goal.x, TAXI.minX, TAXI.maxX);
  const berth = player.radius + BERTH_PX;
  // On foot the two directions share one pace.
  const walk = PERSON.pxPerFrame / (player.x !== goalX && player.y !== goal.y ? 2 : 1);
  const sideways = isOnFoot ? walk : TAXI.sidewaysPxPerFrame;
  const forward = isOnFoot ? walk : TAXI.forwardPxPerFrame;
  const [left, right] = [Math.min(player.x, goalX), Math.max(player.x, goalX)];
  const hazards = hazardsOf(world).filter(
    ({ x, radius }) => x > left - radius - berth && x < right + radius + berth,
  );
  if (hazards.length === 0) return Infinity;

  for (
    let frames = Math.max(stride, safeFrames);
    frames <= HORIZON_TICKS * FRAMES_PER_TICK;
    frames += stride
  ) {
    const x = player.x + clamp(goalX - player.x, -sideways * frames, sideways * frames);
    const y = player.y + clamp(goal.y - player.y, -forward * frames, forward * frames);
    for (const hazard of hazards) {
      const gapX = hazard.x - x;
      const gapY = hazard.y - hazard.pxPerFrame * frames - y;
      const reach = hazard.radius + berth;
      if (gapX * gapX + gapY * gapY < reach * reach) return frames / FRAMES_PER_TICK;
    }
  }
  return Infinity;
}

/** An announced car's speed is not known yet, so it counts both as the fastest and as the slowest. */
function hazardsOf({ street, traffic }: TaxiWorld): Hazard[] {
  const announced = (street.taxi.isDriving ? [] : traffic.arrivals).flatMap(({ x, notice }) =>
    [TRAFFIC.minPxPerFrame, TRAFFIC.maxPxPerFrame].map((pxPerFrame) => ({
      x,
      y: street.camera.bottom + TRAFFIC.offScreenPx + pxPerFrame * notice.framesLeft,
      radius: CAR_RADIUS_PX,
      pxPerFrame,
    })),
  );
  const moving = [...street.cars.filter(({ isSolid }) => isSolid), ...street.fireballs];
  const signalled = street.cars.flatMap(({ x, y, radius, pxPerFrame, laneChange, isSolid }) =>
    laneChange === null || !isSolid
      ? []
      : [laneChange.toX, (x + laneChange.toX) / 2].map((each) => ({ x: each, y, radius, pxPerFrame })),
  );
  return [
    ...moving.map(({ x, y, radius, pxPerFrame }) => ({ x, y, radius, pxPerFrame })),
    ...signalled,
    ...announced,
  ];
}
