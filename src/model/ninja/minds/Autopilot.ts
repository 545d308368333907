import type { Pilot } from '../../core/GameRules';
import { Random } from '../../core/Random';
import type { Seat } from '../../core/seats';
import type { Player } from '../cast/Player';
import { DIRECTIONS, type Direction } from '../map/Direction';
import type { TileMap } from '../map/TileMap';
import { IDLE, type NinjaInput } from '../NinjaInput';
import type { NinjaWorld } from '../NinjaWorld';
import { DASH, PLAYER } from '../tuning';
import type { Village } from '../Village';
import { Bearing } from './Bearing';
import { isWaiting } from './rehearsal';

/** How far from a monster its threat is followed. */
const THREAT_STEPS = 12;
/** Monsters farther off than this, in a straight line, are left out of the plan. */
const NOTICE_CELLS = 20;
/** A cell is safe if she can be out of it this long before a monster can be in it. */
const MARGIN_TICKS = 4;
/** With less room than this to retreat into, it is time for smoke. */
const CORNER_CELLS = 3;
/** A pack can guard the only way for ever, so after this many times par it takes its chances. */
const PATIENCE_PARS = 4;
/** It plans afresh at every step. On a map of more cells than this, it plans only so many steps ahead. */
const LARGE_MAP_CELLS = 64 * 64;
const HORIZON_STEPS = 32;

interface Route {
  readonly cell: number;
  readonly steps: number;
  readonly firstWay: Direction | null;
  /** Whether every step so far has been `firstWay`. */
  readonly isStraight: boolean;
}

/** Walks to the nearest target that she can reach before any monster can cut her off, or else to safety. */
export class Autopilot implements Pilot<NinjaWorld, NinjaInput> {
  private bearing: Bearing | null = null;

  constructor(private readonly seat: Seat = 0) {}

  decide(world: NinjaWorld): NinjaInput {
    const player = world.village.playerIn(this.seat);
    if (isWaiting(world) || player.isDown || this.hesitates(world)) return IDLE;
    return player.stride.isUnderWay ? { ...IDLE, move: player.facing } : this.chooseStep(player, world, 0);
  }

  /** For a player who is squarely in a cell, so many ticks after the world was seen. */
  chooseStep(player: Player, world: NinjaWorld, lateTicks: number): NinjaInput {
    const threats = threatsTo(player, world, lateTicks);
    const isImpatient = world.attempt.ticks > PATIENCE_PARS * world.currentLevel.parTicks;
    const { route, leadsToTarget } = plan(
      player,
      world,
      isImpatient ? new Map() : threats,
      this.bearingIn(world),
    );
    const isCornered = !leadsToTarget && route.steps < CORNER_CELLS;
    const isPressed = (threats.get(player.cell) ?? Infinity) < CORNER_CELLS * PLAYER.ticksPerCell;
    return {
      ...IDLE,
      move: route.firstWay,
      dash: leadsToTarget && route.isStraight && route.steps >= DASH.cells && player.rechargeTicks === 0,
      smoke: (isCornered || isImpatient) && isPressed && player.smokeBombs > 0,
    };
  }

  /** Two pilots in one cell would think alike and run as one for ever, so there each tosses a coin before it steps. */
  private hesitates({ village, stats, seed }: NinjaWorld): boolean {
    const [first, second] = village.players;
    if (
      second === undefined ||
      first.cell !== second.cell ||
      village.players.some(({ stride }) => stride.isUnderWay)
    )
      return false;
    return new Random(seed + Math.imul(2 * stats.ticks + this.seat, 0x9e37_79b1)).chance(0.5);
  }

  /** Null on a map that is small enough to search whole. */
  private bearingIn({ village, currentLevel: { map } }: NinjaWorld): Bearing | null {
    if (map.codes.length <= LARGE_MAP_CELLS) return null;
    if (this.bearing?.map !== map) this.bearing = new Bearing(map, HORIZON_STEPS);
    this.bearing.update(
      village.playerIn(this.seat).cell,
      village.targets.map(({ stride }) => stride.destination),
    );
    return this.bearing;
  }
}

/** For each cell near a monster, the ticks until one could harm her there. */
function threatsTo(
  player: Player,
  { village, currentLevel }: NinjaWorld,
  lateTicks: number,
): Map<number, number> {
  const { map, settings } = currentLevel;
  const { monsters } = village;
  const threats = new Map<number, number>();
  for (const { cell, stride } of monsters) {
    if (map.squaredDistance(cell, player.cell) > NOTICE_CELLS * NOTICE_CELLS) continue;
    // A monster is in a cell from halfway through its step.
    const arrival =
      Math.max(0, stride.durationTicks - stride.elapsedTicks) - settings.monsterTicks / 2 - lateTicks;
    let front = [stride.destination];
    for (let steps = 0; steps <= THREAT_STEPS; steps++) {
      const ticks = arrival + steps * settings.monsterTicks + player.hiddenTicks;
      front = [...new Set(front)].filter((at) => ticks < (threats.get(at) ?? Infinity));
      for (const at of front) threats.set(at, ticks);
      front = front.flatMap((at) => map.neighbours(at));
    }
    threats.set(cell, Math.min(player.hiddenTicks, threats.get(cell) ?? Infinity));
  }
  return threats;
}

/** A breadth-first search through the cells that are safe when she would get to them. With a bearing, it stops at the horizon. */
function plan(
  player: Player,
  { village, currentLevel }: NinjaWorld,
  threats: ReadonlyMap<number, number>,
  bearing: Bearing | null,
): { route: Route; leadsToTarget: boolean } {
  const { map } = currentLevel;
  const targets = targetsFor(player, village, map);
  const walls = new Set(village.movingWalls.flatMap(({ stride }) => [stride.cell, stride.destination]));
  const start: Route = { cell: player.cell, steps: 0, firstWay: null, isStraight: true };
  const seen = new Set([start.cell]);
  const routes = [start];
  const threatAt = (cell: number): number => threats.get(cell) ?? Number.MAX_SAFE_INTEGER;

  let refuge = start;
  let onward = start;
  for (const route of routes) {
    const spareTicks = threatAt(route.cell) - route.steps * PLAYER.ticksPerCell;
    if (route.steps > 0 && targets.has(route.cell) && spareTicks > ticksToLeave(map, route.cell)) {
      return { route, leadsToTarget: true };
    }
    if (threatAt(route.cell) > threatAt(refuge.cell)) refuge = route;
    if (bearing !== null && route.steps === HORIZON_STEPS) {
      if (bearing.stepsFrom(route.cell) < bearing.stepsFrom(onward.cell)) onward = route;
      continue;
    }

    for (const way of DIRECTIONS) {
      const cell = map.neighbour(route.cell, way);
      const steps = route.steps + 1;
      if (cell === null || seen.has(cell) || (steps <= 2 && walls.has(cell))) continue;
      if (threatAt(cell) <= (steps + 0.5) * PLAYER.ticksPerCell + MARGIN_TICKS) continue;
      seen.add(cell);
      const firstWay = route.firstWay ?? way;
      routes.push({ cell, steps, firstWay, isStraight: route.isStraight && way === firstWay });
    }
  }
  return onward === start ? { route: refuge, leadsToTarget: false } : { route: onward, leadsToTarget: true };
}

/** Where the targets are going. The rival's nearest is left to them if they are the nearer, unless it is the last. */
function targetsFor(player: Player, { players, targets }: Village, map: TileMap): Set<number> {
  const cells = new Set(targets.map(({ stride }) => stride.destination));
  const rival = players.find((other) => other !== player && !other.isDown);
  if (rival === undefined || cells.size < 2) return cells;
  const fromRival = (cell: number): number => map.squaredDistance(cell, rival.stride.destination);
  const theirs = [...cells].reduce((nearest, cell) =>
    fromRival(cell) < fromRival(nearest) ? cell : nearest,
  );
  if (fromRival(theirs) < map.squaredDistance(theirs, player.cell)) cells.delete(theirs);
  return cells;
}

/** A dead end needs more time in hand than open ground. */
function ticksToLeave(map: TileMap, cell: number): number {
  return PLAYER.ticksPerCell * (map.neighbours(cell).length === 1 ? 4 : 1);
}
