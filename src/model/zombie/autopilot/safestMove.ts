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
import type { Player } from '../Player';
import { preyOf } from '../preyOf';
import { CHARGE, PLAYER, SLAM, SPIT } from '../tuning';
import type { Zombie } from '../zombies/Zombie';

const MOVES: readonly Vector[] = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => ({ x, y })));
const LOOK_AHEAD_TICKS = 14;
const CARES_WITHIN_PX = 70;
/** Open ground, which it drifts back to. */
const HOMES: Readonly<Record<ModeId, Vector>> = { survival: { x: -70, y: -10 }, horde: ZERO };
const FEAR_PER_PX_FROM_HOME = 0.00006;
const FEAR_PER_PX_FROM_FALLEN = 0.004;
/** Two keep this many times as far apart as they start. */
const HOME_SPREAD = 2;
/** Moving must gain something, or it would shuffle on the spot. */
const FEAR_OF_MOVING = 0.0005;

/** A strip of ground to keep off: a line from a point, and a margin around it. */
interface Hazard {
  readonly from: Vector;
  readonly heading: Vector;
  readonly lengthPx: number;
  readonly radiusPx: number;
}

/** Of standing still and the eight ways to walk, the one that ends furthest from harm and nearest to its errand. */
export function safestMove(player: Player, arena: Arena, seen: readonly Zombie[]): Vector {
  const hazards = [
    ...seen
      .filter((zombie) => distance(zombie, player) < 2 * CARES_WITHIN_PX)
      .map((zombie) => pathOf(zombie, preyOf(zombie, arena.players))),
    ...seen.flatMap(attackOf),
    ...arena.spits.map((spit) => ({
      from: spit,
      heading: spit.heading,
      lengthPx: 90,
      radiusPx: SPIT.radiusPx,
    })),
  ];
  const { goal, fearPerPx } = errandOf(player, arena);
  const stridePx = LOOK_AHEAD_TICKS * PLAYER.pxPerTick * player.arsenal.inHand.walkShare;

  const fearOf = (move: Vector): number => {
    const place = player.reachable(add(player, scale(unit(move), stridePx)), arena);
    const unease = distance(place, goal) * fearPerPx + dot(move, move) * FEAR_OF_MOVING;
    return hazards.reduce((sum, hazard) => sum + fearAt(place, hazard), unease);
  };
  return leastBy(MOVES, fearOf) ?? ZERO;
}

/** Where it would like to be, and how much: by a partner whom it can pick up, or else on open ground. */
function errandOf(player: Player, arena: Arena): { goal: Vector; fearPerPx: number } {
  const { rescue } = arena.firstAid;
  if (rescue?.cost) return { goal: rescue.fallen, fearPerPx: FEAR_PER_PX_FROM_FALLEN };
  const offset = scale(arena.party.startOffsets[player.seat] ?? ZERO, HOME_SPREAD);
  return { goal: add(HOMES[arena.mode.id], offset), fearPerPx: FEAR_PER_PX_FROM_HOME };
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
