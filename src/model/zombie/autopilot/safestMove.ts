import {
  add,
  clamp,
  directionTo,
  distance,
  dot,
  scale,
  subtract,
  unit,
  ZERO,
  type Vector,
} from '../../core/geometry';
import { leastBy } from '../../core/leastBy';
import type { Arena } from '../Arena';
import type { ModeId } from '../modes';
import { withinReach } from '../Player';
import { CHARGE, PLAYER, SLAM, SPIT } from '../tuning';
import type { Zombie } from '../zombies/Zombie';

const MOVES: readonly Vector[] = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => ({ x, y })));
const LOOK_AHEAD_TICKS = 14;
const CARES_WITHIN_PX = 70;
/** Open ground, which it drifts back to. */
const HOMES: Readonly<Record<ModeId, Vector>> = { survival: { x: -70, y: -10 }, horde: ZERO };
const FEAR_PER_PX_FROM_HOME = 0.00006;
/** Moving must gain something, or it would shuffle on the spot. */
const FEAR_OF_MOVING = 0.0005;

/** A strip of ground to keep off: a line from a point, and a margin around it. */
interface Hazard {
  readonly from: Vector;
  readonly heading: Vector;
  readonly lengthPx: number;
  readonly radiusPx: number;
}

/** Of standing still and the eight ways to walk, the one that ends furthest from harm and nearest to open ground. */
export function safestMove(arena: Arena, seen: readonly Zombie[]): Vector {
  const { player, mode } = arena;
  const hazards = [
    ...seen
      .filter((zombie) => distance(zombie, player) < 2 * CARES_WITHIN_PX)
      .map((zombie) => pathOf(zombie, player)),
    ...seen.flatMap(attackOf),
    ...arena.spits.map((spit) => ({
      from: spit,
      heading: spit.heading,
      lengthPx: 90,
      radiusPx: SPIT.radiusPx,
    })),
  ];
  const home = HOMES[mode.id];
  const stridePx = LOOK_AHEAD_TICKS * PLAYER.pxPerTick * player.arsenal.inHand.walkShare;

  const fearOf = (move: Vector): number => {
    const place = withinReach(add(player, scale(unit(move), stridePx)), mode);
    const unease = distance(place, home) * FEAR_PER_PX_FROM_HOME + dot(move, move) * FEAR_OF_MOVING;
    return hazards.reduce((sum, hazard) => sum + fearAt(place, hazard), unease);
  };
  return leastBy(MOVES, fearOf) ?? ZERO;
}

function pathOf(zombie: Zombie, player: Vector): Hazard {
  const lengthPx = zombie.pxPerTick * LOOK_AHEAD_TICKS;
  return { from: zombie, heading: directionTo(zombie, player), lengthPx, radiusPx: zombie.radiusPx };
}

function attackOf(zombie: Zombie): Hazard[] {
  if (zombie.attack === null) return [];
  const { target, heading } = zombie.attack.aim;
  if (zombie.kind === 'bigBoss') return [{ from: target, heading, lengthPx: 0, radiusPx: SLAM.radiusPx }];
  return [{ from: zombie, heading, lengthPx: CHARGE.pxPerTick * CHARGE.ticks, radiusPx: zombie.radiusPx }];
}

function fearAt(place: Vector, { from, heading, lengthPx, radiusPx }: Hazard): number {
  const along = clamp(dot(subtract(place, from), heading), 0, lengthPx);
  const gap = distance(place, add(from, scale(heading, along))) - radiusPx - PLAYER.radiusPx;
  if (gap <= 0) return 1 - gap / 10;
  const closeness = Math.max(0, 1 - gap / CARES_WITHIN_PX);
  return closeness * closeness * closeness * closeness;
}
